"""People: a player and their devices, the ledger of what they played, and their record."""
