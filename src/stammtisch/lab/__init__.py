"""For bot writers and researchers: batches, the arena, training and adapters."""

from stammtisch.lab.batch import Batch

__all__ = ["Batch"]
