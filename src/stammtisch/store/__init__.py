"""SQLite: every statement of the server is here."""
