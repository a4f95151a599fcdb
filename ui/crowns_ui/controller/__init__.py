"""The open campaign, as every widget reaches it."""
