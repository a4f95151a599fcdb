"""What the referee runs, a folder a subject."""
