"""For bot writers and researchers: batches, the arena, training and adapters."""
