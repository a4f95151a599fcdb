"""What each step changed, for undo, redo and earlier text."""
