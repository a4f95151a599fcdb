"""The first screen: a new campaign, or one already played."""
