"""Rules, storage and printing for Crowns Desktop. Internal: programs use the `crowns` command."""
