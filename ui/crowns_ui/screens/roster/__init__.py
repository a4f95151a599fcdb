"""The sidebar: the campaign, its party and its screens."""
