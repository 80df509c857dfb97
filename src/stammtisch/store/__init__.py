"""Tables and matches on disk, in one SQLite file."""
