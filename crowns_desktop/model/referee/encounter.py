"""Fights and the monsters in them."""

from crowns_desktop.model.referee.kept import Kept

KINDS: tuple[type[Kept], ...] = ()
