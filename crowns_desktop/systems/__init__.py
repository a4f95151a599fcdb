"""The games that the app plays."""
