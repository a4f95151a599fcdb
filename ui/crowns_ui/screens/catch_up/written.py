"""What is typed on the Catch up page: numbers, the names of gained tiles, notes and the time that passed."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from crowns_desktop.engine.content.card_names import CardNames
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import MAX_LINE, MAX_NAME
from crowns_desktop.views.catching_up import TIME, Blank, Outlook, own_name
from crowns_ui import painting, theme
from crowns_ui.screens.catch_up.draft import PaperDraft
from crowns_ui.widgets.basics import column, heading, label, row
from crowns_ui.widgets.editors.fields import mark_refused, set_style
from crowns_ui.widgets.prose import Prose

_MOST_CHOICES = 12


class _Line(QFrame):
    """A field that shows its entry, or with none what the app has."""

    def __init__(self, draft: PaperDraft, blank: Blank, whose: str, title: str, was: str = "") -> None:
        super().__init__()
        self.blank, self.title = blank, title
        self._draft, self._was = draft, was
        self.stop = QLineEdit(was)
        self.stop.setAccessibleName(f"{whose}: {title}" if whose else title)
        self.stop.setMaxLength(MAX_LINE)
        self.stop.textEdited.connect(self._edited)

    def _edited(self, text: str) -> None:
        self._draft.enter(self.blank, "" if text == self._was else text)

    def show_outlook(self, outlook: Outlook, problem: str) -> None:
        entry, shown = self._draft.entered.get(self.blank, ""), self.stop.text()
        emptied = self.stop.hasFocus() and not (shown or entry)
        if shown != (entry or self._was) and not emptied:
            self.stop.setText(entry or self._was)
            self.stop.selectAll()
        mark_refused(self.stop, problem)


class NumberBox(_Line):
    def __init__(
        self, draft: PaperDraft, blank: Blank, whose: str, title: str, figure: Callable[[Campaign], str], was: str
    ) -> None:
        super().__init__(draft, blank, whose, title, was)
        self._figure = figure
        self.setObjectName("card")
        self.stop.setObjectName("inline")
        self.stop.setFont(theme.font(23, "bold"))
        self.stop.setPlaceholderText(was)
        self.stop.setAlignment(Qt.AlignmentFlag.AlignCenter)
        name, self.note = heading(title), label("", 12, "bold", "gold")
        for part in (name, self.stop, self.note):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for words in (name, self.note):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(name, self.stop, self.note, gap=0, margins=(3, 4, 3, 2)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.stop.setFocus(Qt.FocusReason.TabFocusReason)

    def show_outlook(self, outlook: Outlook, problem: str) -> None:
        super().show_outlook(outlook, problem)
        now = self._figure(outlook.campaign) if self.blank in outlook.changes else ""
        sum_shown = "" if now == self.stop.text().strip() else f"{now} · "
        words, was = f"{sum_shown}was {self._was}", f"was {self._was}"
        fits = painting.text_width(words, 12, "bold") <= self.note.width()
        self.note.setText("" if not now else words if fits else was)
        self.stop.setAccessibleDescription(problem or self.note.text())
        set_style(self, "changed", "yes" if now else "")


class TimePassed(_Line):
    def __init__(self, draft: PaperDraft, date: str) -> None:
        super().__init__(draft, TIME, "", "Time passed")
        self._date = date
        self.stop.setPlaceholderText("2 days 3 hours")
        self.stop.setFixedWidth(170)
        self.note = Prose(14, "italic", "soft")
        line = row(heading(self.title), self.stop, self.note, gap=12)
        line.setStretch(2, 1)
        self.setLayout(line)

    def show_outlook(self, outlook: Outlook, problem: str) -> None:
        super().show_outlook(outlook, problem)
        passed = outlook.changes.get(TIME)
        self.note.set_text(f"{passed}. It was {self._date}." if passed else f"It is {self._date}.")


class Gained(_Line):
    """The name of one tile. Up and Down go through the cards that the name might mean."""

    def __init__(self, draft: PaperDraft, blank: Blank, whose: str, names: Callable[[], CardNames]) -> None:
        super().__init__(draft, blank, whose, f"Gained {blank.key}")
        self._names, self._art = names, ""
        self._choices: list[str] = []
        self._at = 0
        self.stop.setPlaceholderText("A tile or a condition")
        self.stop.setMaxLength(MAX_NAME)
        self.note = label("", 13, "bold", "gold")
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.stop, row(self.note, margins=(7, 0, 0, 0)), gap=0, margins=(0, 0, 52, 0)))

    def sizeHint(self) -> QSize:
        return QSize(256, super().sizeHint().height())

    def _edited(self, text: str) -> None:
        self._choices = []
        super()._edited(text)

    def show_outlook(self, outlook: Outlook, problem: str) -> None:
        super().show_outlook(outlook, problem)
        self._art, words = outlook.drawings.get(self.blank, ""), outlook.changes.get(self.blank, "")
        self.note.setText(painting.elided(words, 240, 13, "bold"))
        self.stop.setAccessibleDescription(problem or words)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, typed = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key())), self.stop.text().strip()
        if not (step and typed):
            super().keyPressEvent(event)
            return
        if typed not in self._choices:
            names = self._names()
            like = map(names.name_for, names.like(typed)[:_MOST_CHOICES])
            self._choices, self._at = [*dict.fromkeys(like), own_name(typed)], 0
        self._at = (self._at + step) % len(self._choices)
        self._draft.enter(self.blank, self._choices[self._at])

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._art:
            with QPainter(self) as painter:
                painting.paint_drawing(painter, self._art, QRect(self.width() - 48, 0, 44, self.stop.height()))


class MoreNotes(QPlainTextEdit):
    def __init__(self, draft: PaperDraft, blank: Blank, whose: str) -> None:
        super().__init__()
        self.blank, self.title, self._draft = blank, "Notes", draft
        self.setAccessibleName(f"{whose}: Notes")
        self.setPlaceholderText("Add to the notes")
        self.setFont(theme.font(15, "italic"))
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self._grow)
        self.textChanged.connect(self._edited)
        self._grow()

    @property
    def stop(self) -> QWidget:
        return self

    def _edited(self) -> None:
        self._draft.enter(self.blank, self.toPlainText())

    def _grow(self) -> None:
        lines = max(1, min(8, int(self.document().size().height())))
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + 18)

    def show_outlook(self, outlook: Outlook, problem: str) -> None:
        if (entry := self._draft.entered.get(self.blank, "")) != self.toPlainText():
            self.setPlainText(entry)
        mark_refused(self, problem)
