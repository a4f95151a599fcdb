"""A file dropped on the window: a campaign opens, and anything else is offered for import."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent

from crowns_desktop.files import SUFFIX, is_database


def paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def offer(event: QDropEvent) -> None:
    """Always as a copy: after a move, a file manager deletes the original."""
    if paths(event):
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()


def is_campaign(path: Path) -> bool:
    """The name comes first, since reading the open campaign would drop this process's lock on it."""
    with suppress(OSError):
        return path.suffix.lower() == SUFFIX or is_database(path)
    return False
