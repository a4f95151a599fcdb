"""What the screen and the paper show of Crowns 2e."""
