"""Getting a long list ready for its search while the user is still looking at it."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from crowns_desktop.engine.content.search import prepare
from crowns_desktop.progress import give_way
from crowns_ui.controller.tasks import Task


def _read(entries: Iterable[Sequence[str]]) -> None:
    for texts in entries:
        give_way()
        prepare(*texts)


class SearchPreparer(QObject):
    """A search reads every entry, and there may be thousands that were never described, being out of sight."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: Task | None = None

    def read_ahead(self, entries: Iterable[Sequence[str]]) -> None:
        """Go through the texts of each entry on a thread, in place of any earlier list. They must touch no widget."""
        if self._task:
            self._task.cancel()
        self._task = Task(partial(_read, entries), self)
        self._task.start()
