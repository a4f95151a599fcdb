"""A hack of Into the Odd, a file per subject."""
