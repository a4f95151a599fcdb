"""A file dropped on the window: a campaign opens, and anything else is offered for import."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent

from crowns_desktop.files import SUFFIX, is_database
from crowns_desktop.model.refusal import Refusal

if TYPE_CHECKING:
    from crowns_ui.app.window import Window


def _paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def offer(event: QDropEvent) -> None:
    """Always as a copy: after a move, a file manager deletes the original."""
    if _paths(event):
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()


def _is_campaign(path: Path) -> bool:
    """The name comes first, since reading the open campaign would drop this process's lock on it."""
    with suppress(OSError):
        return path.suffix.lower() == SUFFIX or is_database(path)
    return False


def take(window: "Window", event: QDropEvent) -> None:
    offer(event)
    if len(paths := _paths(event)) != 1:
        window.toast.say("Drop one file at a time.")
    elif _is_campaign(paths[0]):
        window.open_campaign(paths[0])
    else:
        try:
            workspace = window.workspace
        except Refusal:
            window.toast.say(f"Start or open a campaign first, then drop {paths[0].name} on it.")
        else:
            workspace.show_import(paths[0])
