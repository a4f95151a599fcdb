"""Where the party is in its travels."""

from crowns_desktop.model.referee.kept import Kept

KINDS: tuple[type[Kept], ...] = ()
