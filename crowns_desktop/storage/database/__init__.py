"""The SQLite file itself: connecting to it, checking it and locking it."""
