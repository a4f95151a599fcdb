"""The preview of an import: what would be added, updated, removed or skipped, before anything is."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from crowns_desktop.exchange import sources
from crowns_desktop.exchange.importing import Import
from crowns_desktop.exchange.report import summary
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import library
from crowns_ui.desk import Desk
from crowns_ui.exchange.outcomes import OutcomesView, shown
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, heading, label, row, scrolling
from crowns_ui.widgets.prose import Prose

# What would be lost comes first, where it cannot be missed.
_HEADINGS = {
    "removed": "To remove, as the file lacks them",
    "updated": "To update",
    "added": "To add",
    "skipped": "Skipped",
}


class ImportScreen(QFrame):
    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._rule: Import | None = None
        self._about = Prose(15, "italic", "soft")
        self._problem = label("", 16, tone="blood", wrap=True)
        self._problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._confirm = Button("Import", self._import, "primary")
        self._cancel = Button("Cancel", self._close)
        self._groups = {}
        parts = []
        for verdict in _HEADINGS:
            title, view = heading("", "blood" if verdict == "removed" else "soft"), OutcomesView(_HEADINGS[verdict])
            parts.append(part := frame(column(title, view, margins=(0, 0, 0, 12))))
            self._groups[verdict] = part, title, view
        top = column(
            row(label("Import", 34, "bold"), STRETCH, self._cancel, self._confirm),
            self._about,
            gap=2,
            margins=(24, 8, 24, 8),
        )
        self._area = scrolling(frame(column(self._problem, *parts, STRETCH, margins=(24, 0, 14, 16))))
        self.setLayout(column(top, self._area))
        desk.changed.connect(self._campaign_changed)

    def open_for(self, path: Path) -> None:
        self._rule = None
        try:
            self._rule = Import(sources.read(path, self._desk.system))
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self._preview(self._rule)
        self._area.verticalScrollBar().setValue(0)
        (self._confirm if self._confirm.isEnabled() else self._cancel).setFocus()

    def _campaign_changed(self) -> None:
        if self._rule and self.isVisible():
            self._preview(self._rule)

    def _preview(self, rule: Import) -> None:
        desk = self._desk
        try:
            changes = rule.preview(desk.campaign, desk.system).changes()
        except Refusal as refusal:
            self._refuse(refusal)
            return

        def image(digest: str) -> bytes:
            return rule.incoming.images.get(digest) or desk.session.file.image(digest)

        face_of = partial(library.face_of, desk.system, image=image)
        for verdict, (part, title, view) in self._groups.items():
            rows = [
                shown(one, face_of, image, desk.system.coin_mark) for one in rule.outcomes if one.verdict == verdict
            ]
            view.rows.reset_rows(rows)
            title.setText(f"{_HEADINGS[verdict]} · {len(rows):,}".upper())
            part.setVisible(bool(rows))
        outlook = (
            "Nothing changes until you import, and one undo takes it all back." if changes else "Nothing in it is new."
        )
        self._about.set_text(f"From {rule.incoming.file_name}. {outlook} {rule.incoming.warning}".strip())
        self._problem.hide()
        self._confirm.setEnabled(bool(changes))
        if changes:
            desk.keeper.back_up("import")  # while the preview is read

    def _refuse(self, refusal: Refusal) -> None:
        for part, _, _ in self._groups.values():
            part.hide()
        self._about.set_text("Nothing was changed. Put the file right and import it again, or choose another.")
        self._problem.setText(str(refusal))
        self._problem.show()
        self._confirm.setEnabled(False)

    def _import(self) -> None:
        rule, self._rule = self._rule, None
        self._desk.keeper.wait()
        if rule and self._desk.act(rule):
            self._close()
            self._desk.told.emit(f"Imported {rule.incoming.file_name}: {summary(rule.outcomes)}.")
        else:
            self._rule = rule

    def _close(self) -> None:
        self._rule = None
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)
