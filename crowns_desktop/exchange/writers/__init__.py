"""From a campaign to a file."""
