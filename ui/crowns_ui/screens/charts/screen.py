"""The tables that a campaign can rewrite, one at a time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QStackedWidget

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import chart_edits
from crowns_desktop.engine.content.charts import ChartSpec
from crowns_desktop.files import SUFFIX
from crowns_desktop.session import Session
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.charts.card import RowCard
from crowns_ui.screens.charts.grid import ChartGrid, ChartModel
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, label, row, scrolling
from crowns_ui.widgets.dialogs import ask_open_path
from crowns_ui.widgets.editors.segments import Segments
from crowns_ui.widgets.prose import Prose


def copy_button(controller: CampaignController) -> Button:
    def copy() -> None:
        folder = controller.session.file.path.parent
        path = ask_open_path(button, "Copy tables and house rules from", folder, f"Crowns campaigns (*{SUFFIX})")
        with controller.showing_refusals():
            if path:
                with Session.read(path) as other:
                    controller.act(intent(chart_edits.copy_from, other.campaign))

    button = Button("Copy from another campaign…", copy, "link", 15)
    return button


class ChartPage(QFrame):
    def __init__(self, controller: CampaignController, spec: ChartSpec) -> None:
        super().__init__()
        self._controller, self._spec = controller, spec
        self._model = ChartModel(controller, spec)
        self._grid = ChartGrid(controller, self._model, 1 if spec.as_cards else None)
        self._card = RowCard(controller, self._model) if spec.as_cards else None
        self._at = 0
        about = Prose(14, colour="soft")
        about.set_text(spec.about)
        self._state = label("", 13, "italic")
        self._reset = Button("Reset", lambda: controller.act(intent(chart_edits.reset, spec.key)), "link", 13)
        add, self._remove = (
            Button("+ Add a row", self._add, size=13),
            Button("Remove the row", self._remove_row, size=13),
        )
        body = row(self._grid, gap=6)
        if self._card:
            self._grid.setFixedWidth(200)
            body.addWidget(scrolling(frame(column(self._card, STRETCH))))
        editing = (add, self._remove) if spec.least_rows < spec.most_rows else ()
        self.setLayout(column(about, row(*editing, STRETCH, self._state, self._reset, margins=(0, 0, 10, 0)), body))
        self._grid.selectionModel().currentRowChanged.connect(self._turned)
        self._model.modelReset.connect(lambda: self._go_to(self._at))
        controller.changed.connect(self._refresh)
        self._go_to(0)

    def _turned(self) -> None:
        if self._grid.currentIndex().isValid():
            self._at = self._grid.currentIndex().row()
        if self._card:
            self._card.show_row(self._grid.currentIndex().row())

    def _go_to(self, at: int) -> None:
        self._grid.setCurrentIndex(self._model.index(min(at, self._model.rowCount() - 1), 0))
        self._turned()
        self._refresh()

    def _add(self) -> None:
        if not self._controller.act(intent(chart_edits.add_row, self._spec.key)):
            return
        self._go_to(self._model.rowCount() - 1)
        if self._card:
            self._card.fields[0].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self._grid.edit(self._grid.currentIndex())

    def _remove_row(self) -> None:
        self._controller.act(intent(chart_edits.remove_row, self._spec.key, self._at))

    def _refresh(self) -> None:
        untouched = self._model.rows == self._spec.defaults
        start = "This app’s defaults, not the book’s table" if self._spec.ours else "The game’s own table"
        self._state.setText(start if untouched else "Changed for this campaign")
        self._reset.setHidden(untouched)
        self._remove.setEnabled(self._model.rowCount() > self._spec.least_rows)


class ChartsScreen(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._specs = controller, controller.system.content.charts()
        self._pages: dict[str, ChartPage] = {}
        self._stack = QStackedWidget()
        self._tabs = Segments(
            {key: spec.title for key, spec in self._specs.items()}, next(iter(self._specs)), self._turn
        )
        notice = Prose(15, "italic", "soft")
        notice.set_text(controller.system.notice)
        top = row(label("Tables", 34, "bold"), STRETCH, copy_button(controller))
        self.setLayout(column(top, notice, row(self._tabs, STRETCH), self._stack, margins=(24, 8, 14, 12)))
        self._turn()

    def turn_to(self, key: str) -> None:
        self._tabs.choose(key)
        self._turn()

    def _turn(self) -> None:
        self._controller.finish_typing()
        if (key := self._tabs.chosen) not in self._pages:
            self._pages[key] = ChartPage(self._controller, self._specs[key])
            self._stack.addWidget(self._pages[key])
        self._stack.setCurrentWidget(self._pages[key])
