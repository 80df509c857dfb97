"""Live tables: seats, pacing, stand-ins and signs. Knows no HTTP and no SQL: it is handed a journal."""
