"""The right-hand panel: the current question, the log, the catalog and the tile editor."""
