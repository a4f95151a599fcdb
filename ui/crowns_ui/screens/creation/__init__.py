"""Making adventurers."""
