"""What the screen and the paper show of the Odd hack."""
