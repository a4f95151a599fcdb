"""Settlements, and what adventurers own in them."""

from crowns_desktop.model.referee.kept import Kept

KINDS: tuple[type[Kept], ...] = ()
