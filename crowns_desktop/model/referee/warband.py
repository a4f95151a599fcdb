"""Warbands and fortifications."""

from crowns_desktop.model.referee.kept import Kept

KINDS: tuple[type[Kept], ...] = ()
