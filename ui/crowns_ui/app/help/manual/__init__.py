"""The manual in docs/manual/, read inside the app."""
