"""Small definitions that every subject shares, and that import none of them."""
