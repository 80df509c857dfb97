"""Views from plain data: from a whole history, or from what a player remembers."""
