"""A slate for a game with real cards."""
