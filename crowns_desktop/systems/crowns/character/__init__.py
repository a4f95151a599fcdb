"""Adventurers and followers: making them, their saves, their conditions and their feats."""
