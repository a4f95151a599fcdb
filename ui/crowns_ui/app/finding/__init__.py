"""Finding anything by name, and going there."""
