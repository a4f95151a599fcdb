"""A view for each part of a box. A view is kept and shown new values for as long as its part keeps its shape."""

from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Heading, Line, Paragraph, Part, PartyTable
from crowns_ui import painting, theme
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.pages.controls import DotRow, MoreButton, ValueField
from crowns_ui.screens.pages.party_table import PartyTableView
from crowns_ui.widgets.action_bar import ActionBar
from crowns_ui.widgets.basics import STRETCH, Button, column, heading, label, literal, row, show_if, tooltip
from crowns_ui.widgets.fields import set_tone
from crowns_ui.widgets.flow import Flow
from crowns_ui.widgets.prose import Prose
from crowns_ui.widgets.text_area import TextArea

P = TypeVar("P", bound=Part)
_URGENT = "Needs attention"


def _of(what: str, owner: str) -> str:
    return f"{what} of {owner}" if owner else what


class PartView(QWidget, Generic[P]):
    def present(self, part: P, owner: str) -> None:
        raise NotImplementedError


class _FigureView(QWidget):
    def __init__(self, controller: CampaignController, figure: Figure) -> None:
        super().__init__()
        self._figure = figure
        size = 22 if isinstance(figure.value, int) or len(figure.value) < 7 else 16
        self._value = ValueField(controller, figure.label, size)
        self._maximum = ValueField(controller, "Maximum", 15, "regular")
        self._value.setPlaceholderText("–")
        self._value.setFixedHeight(30)
        numbers = [self._value] if figure.maximum is None else [self._value, label("/", 15, tone="soft"), self._maximum]
        self._label = heading(figure.label, size=10)
        top = row(3, self._label, STRETCH, gap=0)
        self.setLayout(column(top, row(*numbers, STRETCH, gap=0), gap=0, margins=(0, 0, 0, 4)))

    def present(self, figure: Figure, owner: str) -> None:
        self._figure = figure
        self._value.setAccessibleName(_of(figure.label, owner))
        self._maximum.setAccessibleName(_of(f"Maximum {figure.label.lower()}", owner))
        self._value.present(figure.value, figure.edit, figure.tone)
        self._maximum.present(figure.maximum or 0, figure.edit_maximum, "soft")
        self.setToolTip(tooltip("", figure.hint))
        self._label.setContentsMargins(0, 0, 14 if figure.tone == "blood" else 0, 0)
        self._value.setAccessibleDescription(_URGENT if figure.tone == "blood" else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        value, most = self._figure.value, self._figure.maximum
        with QPainter(self) as painter:
            if self._figure.tone == "blood":
                painting.alarm(painter, QPoint(self._label.geometry().right() - 5, self._label.geometry().center().y()))
            if most and isinstance(value, int):
                colour = "blood" if self._figure.tone == "blood" else "bar"
                painting.bar(painter, QRect(3, self.height() - 4, self.width() - 3, 4), value / most, colour)


class FiguresView(PartView[Figures]):
    def __init__(self, controller: CampaignController, part: Figures) -> None:
        super().__init__()
        self._views = [_FigureView(controller, figure) for figure in part.figures]
        flow = Flow(14, 2)
        for view in self._views:
            flow.add(view)
        self.setLayout(column(flow, margins=(0, 0, 0, 0)))

    def present(self, part: Figures, owner: str) -> None:
        for view, figure in zip(self._views, part.figures, strict=True):
            view.present(figure, owner)


class _ChipButton(Button):
    def __init__(self, controller: CampaignController, square: bool) -> None:
        super().__init__("", lambda: self._chip.rule and controller.act(self._chip.rule), "chip", 13)
        self._chip = Chip("")
        self.setCheckable(True)
        self.setProperty("square", square)

    def nextCheckState(self) -> None:
        """Only the campaign says whether it is on."""

    def present(self, chip: Chip) -> None:
        self._chip = chip
        self.setText(literal(chip.label))
        self.setChecked(chip.on)
        self.setToolTip(tooltip("", chip.hint))


class ChipsView(PartView[Chips]):
    def __init__(self, controller: CampaignController, part: Chips) -> None:
        super().__init__()
        self._views = [_ChipButton(controller, not part.one_of) if chip.rule else label("", 13) for chip in part.chips]
        flow = Flow(4, 4)
        if part.label:
            flow.add(name := label(part.label, 13, tone="soft"))
            name.setContentsMargins(2, 2, 2, 2)
        for view in self._views:
            view.setObjectName("" if isinstance(view, Button) else "tag")
            flow.add(view)
        self.setLayout(column(flow))

    def present(self, part: Chips, owner: str) -> None:
        for view, chip in zip(self._views, part.chips, strict=True):
            if isinstance(view, _ChipButton):
                view.present(chip)
            else:
                view.setText(chip.label)
                view.setToolTip(tooltip("", chip.hint))
                view.setFont(theme.font(13, "regular" if chip.on else "italic"))
                set_tone(view, "ink" if chip.on else "soft")


class ParagraphView(PartView[Paragraph]):
    def __init__(self, controller: CampaignController, part: Paragraph) -> None:
        super().__init__()
        self._view: TextArea | Prose
        if part.edit:
            self._view = TextArea(controller, part.label, part.label, least_lines=1)
            self._view.setObjectName("inline")
            self._view.setFont(theme.font(14, "italic" if part.soft else "regular"))
        else:
            self._view = Prose(14, "italic" if part.soft else "regular", "soft" if part.soft else part.tone)
        self.setLayout(column(self._view, margins=(0 if part.edit else 2, 0, 0, 0)))

    def present(self, part: Paragraph, owner: str) -> None:
        if isinstance(self._view, Prose):
            self._view.set_text(part.text)
            show_if(self, part.text)
        elif part.edit:
            self._view.setAccessibleName(_of(part.label, owner))
            self._view.show_value(part.text, part.edit)


class LineView(PartView[Line]):
    def __init__(self, controller: CampaignController, part: Line) -> None:
        super().__init__()
        self._name = (
            ValueField(controller, "Name", 14) if part.edit else Prose(14, "bold", "soft" if part.faded else part.tone)
        )
        self._note = Prose(13, colour="soft")
        self._urgent = False
        self._dots, self._actions, self._more = (
            DotRow(controller),
            ActionBar(controller, snug=True),
            MoreButton(controller),
        )
        words = QWidget()
        words.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        name = row(self._name, STRETCH) if part.edit else row(2, self._name, gap=0)
        words.setLayout(column(name, row(2, self._note, gap=0), gap=0))
        self.setLayout(line := row(words, self._dots, self._actions, self._more, gap=4))
        line.setAlignment(words, Qt.AlignmentFlag.AlignVCenter)

    def present(self, part: Line, owner: str) -> None:
        if isinstance(self._name, Prose):
            self._name.set_text(part.name)
        else:
            self._name.setAccessibleName(_of("Name", part.name))
            self._name.present(part.name, part.edit, "soft" if part.faded else part.tone)
        self._note.set_text(part.note)
        self._dots.present(part.name, part.dots)
        self._actions.show_actions(part.actions)
        self._more.present(part.name, part.menu)
        self._urgent = part.tone == "blood" and not part.faded
        self.setContentsMargins(7 if self._urgent else 0, 0, 0, 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A rule in the margin says what the blood says."""
        if self._urgent:
            with QPainter(self) as painter:
                painting.box(painter, QRect(1, 2, 3, self.height() - 4), "blood", radius=1.5)


class HeadingView(PartView[Heading]):
    def __init__(self, controller: CampaignController, part: Heading) -> None:
        super().__init__()
        self._label = heading("", size=10)
        self.setLayout(column(self._label, margins=(2, 3, 0, 0)))

    def present(self, part: Heading, owner: str) -> None:
        self._label.setText(part.text.upper())


def shape_of(part: Part) -> object:
    """What a view is built from. All else may change under it."""
    if isinstance(part, Figures):
        return [
            (one.label, one.maximum is None, isinstance(one.value, int) or len(one.value) < 7) for one in part.figures
        ]
    if isinstance(part, Chips):
        return part.label, part.one_of, [chip.rule is None for chip in part.chips]
    if isinstance(part, Paragraph):
        return Paragraph, part.edit, part.label, part.tone, part.soft
    if isinstance(part, Line):
        return Line, part.edit or (part.tone, part.faded)
    return type(part)


VIEWS: dict[type, type] = {
    Figures: FiguresView,
    Chips: ChipsView,
    Paragraph: ParagraphView,
    Line: LineView,
    Heading: HeadingView,
    PartyTable: PartyTableView,
}
