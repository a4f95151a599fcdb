"""Every step in words, and taking steps back."""
