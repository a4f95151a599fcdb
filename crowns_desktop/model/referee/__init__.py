"""What the referee keeps beside the characters: a file per subject."""
