"""The campaign's past: walking back through it, telling it, and taking steps of it back."""
