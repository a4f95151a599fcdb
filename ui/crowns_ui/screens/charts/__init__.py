"""The editor for the tables that a campaign can rewrite."""
