"""The campaign file: SQLite tables, and the history that undo walks."""
