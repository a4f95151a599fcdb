"""What the whole party does, which may draw on any other subject."""
