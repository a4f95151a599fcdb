"""What the header of a campaign file says."""

APPLICATION_ID = 0x43524F57  # "CROW"
FORMAT = 2
"""SQLite's `user_version`, and the last revision in `migrations/versions`."""
