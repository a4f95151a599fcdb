"""The preview of an import: what would be added, updated, removed or skipped, before anything is."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QFrame

from crowns_desktop import progress
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import Result
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.views.rule_system import RuleSystem
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.tasks import Task
from crowns_ui.screens.exchange import preview
from crowns_ui.screens.exchange.preview import Preview
from crowns_ui.screens.exchange.report_view import ReportSection
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, label, row, scrolling
from crowns_ui.widgets.prose import Prose
from crowns_ui.widgets.waiting import TaskProgress, run_alone

# What would be lost comes first, where it cannot be missed.
_HEADINGS: dict[Result, str] = {
    "removed": "To remove, as the file lacks them",
    "updated": "To update",
    "added": "To add",
    "skipped": "Skipped",
}
_FREED_AT_A_TIME = 5000


def _read(path: Path, system: RuleSystem) -> ParsedFile:
    """The readers bring Pillow and charset-normalizer, which are loaded here so as not to hold the window."""
    from crowns_desktop.exchange.readers import sources

    return sources.read(path, system)


class ImportScreen(QFrame):
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._task: Task | None = None
        self._incoming: ParsedFile | None = None
        self._preview: Preview | None = None
        self._unwanted: list[object] = []
        self._freeing = QTimer(self)
        self._freeing.timeout.connect(self._free_some)
        self._about = Prose(15, "italic", "soft")
        self._stage = TaskProgress()
        self._problem = label("", 16, tone="blood", wrap=True)
        self._problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._confirm = Button("Import", self._import, "primary")
        self._cancel = Button("Cancel", self._close)
        self._groups = {
            result: ReportSection(title, "blood" if result == "removed" else "soft", self._image)
            for result, title in _HEADINGS.items()
        }
        top = column(
            row(label("Import", 34, "bold"), STRETCH, self._cancel, self._confirm),
            self._about,
            gap=2,
            margins=(24, 8, 24, 8),
        )
        parts = column(self._stage, self._problem, *self._groups.values(), STRETCH, margins=(24, 0, 14, 16))
        self._area = scrolling(frame(parts))
        self.setLayout(column(top, self._area))
        controller.changed.connect(self._campaign_changed)

    def open_for(self, path: Path) -> None:
        self._forget()
        self._about.set_text(f"From {path.name.encode(errors='replace').decode()}. Nothing changes until you import.")
        self._cancel.setFocus()
        self._start_task(partial(_read, path, self._controller.system), self._make_preview)

    def _campaign_changed(self) -> None:
        if self._incoming:
            self._make_preview(self._incoming)

    def _make_preview(self, parsed: ParsedFile) -> None:
        self._incoming, controller = parsed, self._controller
        campaign, system, seed = controller.campaign, controller.system, controller.session.chance.getrandbits(128)
        self._start_task(lambda: preview.make(parsed, campaign, system, seed), self._present)

    def _start_task(self, work: Callable[[], object], then: Callable[[Any], None]) -> None:
        """Work that leaves the campaign's file alone, so play can go on beside it."""
        self._clear()
        self._stage.show_progress("", 0)
        self._stage.show()
        self._task = task = Task(work, self)
        task.progressed.connect(self._stage.show_progress)
        task.ended.connect(self._ended)
        task.done.connect(then)
        task.refused.connect(self._refuse)
        task.start()

    def _ended(self) -> None:
        self._task = None
        self._stage.hide()

    def _clear(self) -> None:
        if self._task:
            self._task.abandon()
        self._task = self._preview = None
        if self._confirm.hasFocus():
            self._cancel.setFocus()
        self._confirm.setEnabled(False)
        self._problem.hide()
        for group in self._groups.values():
            group.present(())

    def _forget(self) -> None:
        self._clear()
        if self._incoming:
            self._unwanted += (*self._incoming.log, *self._incoming.images.values())
            self._freeing.start()
        self._incoming = None

    def _free_some(self) -> None:
        """Freeing years of log in one go would hold the window."""
        del self._unwanted[-_FREED_AT_A_TIME:]
        if not self._unwanted:
            self._freeing.stop()

    def _present(self, made: Preview) -> None:
        self._preview, parsed, changes = made, made.parsed, made.step.changes
        for result, group in self._groups.items():
            group.present(made.rows[result])
        then = "this campaign starts from it" if self._is_start(parsed) else "one undo takes it all back"
        outlook = f"Nothing changes until you import, and {then}." if changes else "Nothing in it is new."
        self._about.set_text(f"From {parsed.file_name}. {outlook} {parsed.warning}".strip())
        self._confirm.setEnabled(bool(changes))
        if changes:
            if self.window().focusWidget() is self._cancel:
                self._confirm.setFocus()
            self._controller.backup_scheduler.back_up("import")  # while the preview is read

    def _is_start(self, parsed: ParsedFile) -> bool:
        return parsed.scope == "campaign" and self._controller.session.is_blank

    def _image(self, digest: str) -> bytes:
        if self._incoming and digest in self._incoming.images:
            return self._incoming.images[digest]
        with suppress(Refusal):
            return self._controller.session.file.image(digest)
        return b""

    def _refuse(self, refusal: Refusal) -> None:
        self._about.set_text("Nothing was changed. Put the file right and import it again, or choose another.")
        self._problem.setText(str(refusal))
        self._problem.show()

    def _import(self) -> None:
        controller = self._controller
        controller.finish_typing()
        if not (made := self._preview):
            return

        def write() -> None:
            progress.report("Backing up first", 0)
            controller.backup_scheduler.wait()
            controller.session.write(made.step, as_start=self._is_start(made.parsed))

        task = Task(write, self)
        controller.backup_scheduler.pause_for(task)
        task.done.connect(lambda _: self._imported(made, task.cancelling))
        task.cancelled.connect(lambda: controller.message.emit("The import was cancelled, and nothing was changed."))
        task.refused.connect(controller.tell)
        run_alone(task, f"Importing {made.parsed.file_name}", self)

    def _imported(self, made: Preview, too_late: bool) -> None:
        self._forget()
        self._controller.take_up(made.play, made.step)
        self.closed.emit()
        late = " It was too late to cancel." if too_late else ""
        self._controller.message.emit(f"Imported {made.parsed.file_name}: {made.summary}.{late}")

    def _close(self) -> None:
        self._forget()
        self.closed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        """Going to another screen gives the import up. Minimizing the window does not."""
        if not event.spontaneous():
            self._forget()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)
