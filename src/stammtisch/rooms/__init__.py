"""Places that people share live. `room.py` is what they have in common; tables and slates are its kinds."""
