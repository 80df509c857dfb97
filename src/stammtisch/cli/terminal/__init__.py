"""The games in a terminal. What is a game's own stands in the module of its name."""
