"""The screen on which a campaign changes the defaults."""
