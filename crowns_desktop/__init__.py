"""Rules, storage and printing for Crowns Desktop. Internal: programs use the `crowns` command."""

__version__ = "0.2.0"
