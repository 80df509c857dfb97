"""A table: seats, a match with bots and signs, and chat."""
