"""What both games share: cards, deals, views, matches, records and the compiled interface."""
