"""Crowns 2e, from its author’s previews: a file per subject."""
