"""Choose what to print, see the real pages, and save them."""

from PySide6.QtCore import QLocale, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFrame

from crowns_desktop.files import safe_stem, write_output
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import Paper, PrintJob, What, usual_paper
from crowns_ui.desk import Desk
from crowns_ui.printing.preview import Preview
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, label, row, scrolling
from crowns_ui.widgets.dialogs import ask_save_path
from crowns_ui.widgets.fields import Picker
from crowns_ui.widgets.segments import Segments

_ADVICE = "Print at 100% or “actual size”, then check the one-inch ruler on the page."


class PrintScreen(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.pdf: bytes | None = None
        self._saved = QUrl()
        whats: dict[What, str] = {"all": "Sheets and cards", "sheets": "Sheets", "cards": "Cards"}
        papers: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
        self._what = Segments[What](whats, "all", self._render)
        self._paper = Segments[Paper](papers, usual_paper(QLocale.system().name()), self._render)
        self._who = Picker("Who")
        self._who.setMinimumWidth(170)
        self._who.activated.connect(self._render)
        self._save = Button("Save PDF…", self._save_pdf, "primary", 15)
        self._open = Button("Open the saved PDF", lambda: QDesktopServices.openUrl(self._saved), "link", 15)
        self._note = label("", 14, tone="soft", wrap=True)
        self._warnings = label("", 14, tone="blood", wrap=True)
        self._preview = Preview()
        top = column(
            row(label("Print", 34, "bold"), STRETCH, self._open, self._save),
            row(self._who, 8, self._what, 8, self._paper, STRETCH),
            self._note,
            self._warnings,
            margins=(24, 8, 24, 0),
        )
        pages = scrolling(frame(column(self._preview, STRETCH, margins=(24, 0, 24, 16))))
        # Pages shrink when a scroll bar appears, which could make it disappear again.
        pages.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setLayout(column(top, pages))
        desk.changed.connect(self._changed)

    def open_for(self, character_id: str = "") -> None:
        self._who.clear()
        self._who.addItem("The whole party", "")
        for adventurer in self._desk.campaign.adventurers:
            for character in (adventurer, *self._desk.campaign.followers_of(adventurer.id)):
                self._who.addItem(character.name, character.id)
        self._who.setCurrentIndex(max(0, self._who.findData(character_id)))
        self._render()

    def _changed(self) -> None:
        if self.isVisible():
            self.open_for(self._who.currentData())

    def _render(self) -> None:
        desk, who = self._desk, self._who.currentData()
        job = PrintJob(self._what.chosen, self._paper.chosen, (who,) if who else None)
        try:
            printed = render(desk.campaign, desk.system, job, desk.session.file.image)
            self.pdf, warnings = printed.pdf, printed.warnings
        except Refusal as refusal:
            self.pdf, warnings = None, (str(refusal),)
        self._preview.pages.show_pdf(self.pdf)
        pages = self._preview.pages.rowCount()
        self._note.setText(f"{pages} page{'' if pages == 1 else 's'}. {_ADVICE}" if pages else "")
        self._warnings.setText(
            "\n".join((*warnings[:4], *([f"And {len(warnings) - 4} more."] if warnings[4:] else [])))
        )
        self._warnings.setVisible(bool(warnings))
        self._save.setEnabled(self.pdf is not None)
        self._open.hide()

    def _save_pdf(self) -> None:
        name = self._who.currentText() if self._who.currentData() else self._desk.campaign.settings.name
        path = ask_save_path(self, "Save PDF", self._desk.session.file.path.with_name(f"{safe_stem(name)}.pdf"), "PDF")
        with self._desk.telling():
            if path and self.pdf:
                write_output(path, self.pdf)
                self._saved = QUrl.fromLocalFile(path)
                self._open.show()
                self._desk.told.emit(f"Saved {path.name}. {_ADVICE}")
