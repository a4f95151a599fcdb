"""The World screen."""
