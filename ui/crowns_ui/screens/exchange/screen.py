"""The preview of an import: each change, to take or decline, before any is made."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QFrame

from crowns_desktop import progress
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine, Result
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.views.rule_system import RuleSystem
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.tasks import Task
from crowns_ui.screens.exchange import preview
from crowns_ui.screens.exchange.changes_view import ChangesView
from crowns_ui.screens.exchange.preview import ChangeRow, Preview
from crowns_ui.screens.exchange.report_view import ReportSection
from crowns_ui.widgets.basics import STRETCH, Button, Part, column, frame, heading, label, row, scrolling, show_if
from crowns_ui.widgets.prose import Prose
from crowns_ui.widgets.waiting import TaskProgress, run_alone

# What would be lost comes first, where it cannot be missed.
_HEADINGS: dict[Result, str] = {
    "removed": "To remove",
    "updated": "To update",
    "added": "To add",
    "skipped": "Skipped",
}
_FREED_AT_A_TIME = 5000


def _read(path: Path, system: RuleSystem, campaign: Campaign) -> ParsedFile:
    """The readers bring Pillow and charset-normalizer, which are loaded here so as not to hold the window."""
    from crowns_desktop.exchange.readers import sources

    return sources.read(path, system, campaign)


class ImportScreen(QFrame):
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._task: Task | None = None
        self._incoming: ParsedFile | None = None
        self._preview: Preview | None = None
        self._choices: dict[str, bool] = {}
        self._confirmed = False
        """Import was pressed while the preview was catching up with a choice."""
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
        self._changes, self._records = ChangesView("Changes", self._image), ChangesView("New records", self._image)
        self._notes_heading, self._notes = heading("Also in the file"), Prose(14, colour="soft")
        self._changes.chosen.connect(self._choose)
        self._records.chosen.connect(self._choose)
        for group in self._groups.values():
            group.view.chosen.connect(self._choose)
        top = column(
            row(label("Import", 34, "bold"), STRETCH, self._cancel, self._confirm),
            self._about,
            gap=2,
            margins=(24, 8, 24, 8),
        )
        others: list[Part] = [self._notes_heading, self._notes, 6, self._records]
        lists: list[Part] = [self._changes, 6, *self._groups.values(), *others]
        parts = column(self._stage, self._problem, *lists, STRETCH, margins=(24, 0, 14, 16))
        self._area = scrolling(frame(parts), steady=True)
        self.setLayout(column(top, self._area))
        controller.changed.connect(self._campaign_changed)

    def open_for(self, path: Path) -> None:
        self._forget()
        self._about.set_text(f"From {path.name.encode(errors='replace').decode()}. Nothing changes until you import.")
        self._cancel.setFocus()
        self._start_task(partial(_read, path, self._controller.system, self._controller.campaign), self._make_preview)

    def _campaign_changed(self) -> None:
        if self._incoming:
            self._make_preview(self._incoming)

    def _make_preview(self, parsed: ParsedFile) -> None:
        self._incoming = parsed
        self._start_task(self._previewing(parsed), self._present)

    def _previewing(self, parsed: ParsedFile) -> Callable[[], Preview]:
        session, choices = self._controller.session, dict(self._choices)
        campaign, path, seed = session.campaign, session.file.path, session.chance.getrandbits(128)

        def work() -> Preview:
            with closing(CampaignFile.read(path)) as history:
                return preview.make(Import(parsed, choices=choices, history=history), campaign, session.system, seed)

        return work

    def _choose(self, keys: list[str], take: bool) -> None:
        """The tick follows at once. One choice may bear on others, so the import is then worked out again."""
        if not self._incoming or not (shown := self._preview):
            return
        self._choices |= dict.fromkeys(keys, take)
        self._show(shown.with_choices(self._choices))
        if self._task:
            self._task.abandon()
        self._run(self._previewing(self._incoming), self._follow_choice)

    def _follow_choice(self, made: Preview) -> None:
        self._preview = made
        self._show(made)
        if self._confirmed:
            self._import()

    def _start_task(self, work: Callable[[], object], then: Callable[[Any], None]) -> None:
        """Work that leaves the session's connection alone, so play can go on beside it."""
        self._clear()
        self._stage.show_progress("", 0)
        self._stage.show()
        self._run(work, then)

    def _run(self, work: Callable[[], object], then: Callable[[Any], None]) -> None:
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
        self._confirmed = False
        if self._confirm.hasFocus():
            self._cancel.setFocus()
        self._confirm.setEnabled(False)
        self._problem.hide()
        for group in self._groups.values():
            group.present(())
        self._show_lists((), (), ())

    def _forget(self) -> None:
        self._clear()
        if self._incoming:
            self._unwanted += (*self._incoming.log, *self._incoming.images.values())
            self._freeing.start()
        self._incoming, self._choices = None, {}

    def _free_some(self) -> None:
        """Freeing years of log in one go would hold the window."""
        del self._unwanted[-_FREED_AT_A_TIME:]
        if not self._unwanted:
            self._freeing.stop()

    def _present(self, made: Preview) -> None:
        self._preview = made
        self._show(made)
        if self._confirm.isEnabled():
            if self.window().focusWidget() is self._cancel:
                self._confirm.setFocus()
            self._controller.backup_scheduler.back_up("import")  # while the preview is read

    def _show(self, made: Preview) -> None:
        parsed, anything = made.parsed, made.has_news
        self._problem.hide()
        for result, group in self._groups.items():
            group.present(made.rows[result])
        self._show_lists(made.changes, made.records, made.notes)
        then = "this campaign starts from it" if self._is_start(parsed) else "one undo takes it all back"
        outlook = f"Nothing changes until you import, and {then}." if anything else "Nothing in it is new."
        how = "Click a change to decline or take it. " if anything else ""
        self._about.set_text(f"From {parsed.file_name}. {how}{outlook} {parsed.warning}".strip())
        self._confirm.setEnabled(anything or bool(made.step.changes))

    def _show_lists(
        self, changes: Sequence[ChangeRow], records: Sequence[ChangeRow], notes: Sequence[ReportLine]
    ) -> None:
        for view, rows in ((self._changes, changes), (self._records, records)):
            show_if(view, rows)
            view.show_as_needed(rows)
        show_if(self._notes_heading, notes)
        self._notes.set_text("\n".join(": ".join(filter(None, (line.name, line.words))) for line in notes))

    def _is_start(self, parsed: ParsedFile) -> bool:
        return parsed.scope == "campaign" and self._controller.session.is_blank

    def _image(self, digest: str) -> bytes:
        if self._incoming and digest in self._incoming.images:
            return self._incoming.images[digest]
        with suppress(Refusal):
            return self._controller.session.file.image(digest)
        return b""

    def _refuse(self, refusal: Refusal) -> None:
        advice = "Choose otherwise" if self._preview else "Put the file right and import it again, or choose another"
        self._about.set_text(f"Nothing was changed. {advice}.")
        self._confirmed = False
        self._confirm.setEnabled(False)
        self._problem.setText(str(refusal))
        self._problem.show()

    def _import(self) -> None:
        controller = self._controller
        controller.finish_typing()
        if not (made := self._preview):
            return
        self._confirmed = self._task is not None
        if self._confirmed:
            return
        if not made.step.changes:
            self._close()
            controller.message.emit(f"Nothing was taken from {made.parsed.file_name}.")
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
        if not made.play.screen:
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
