"""From a file to what it holds."""
