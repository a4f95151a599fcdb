"""One row of a wide chart, with a field for each of its columns."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from crowns_desktop.engine.actions import Rule
from crowns_desktop.engine.content.charts import MAX_CELL, Column
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.charts.grid import ChartModel
from crowns_ui.widgets.basics import column, label
from crowns_ui.widgets.editors.fields import BoundField
from crowns_ui.widgets.editors.key_picker import KeyPicker


class RowCard(QFrame):
    def __init__(self, controller: CampaignController, model: ChartModel) -> None:
        super().__init__()
        self._controller, self._model = controller, model
        self._at = -1
        self.setObjectName("card")
        self.fields = [self._field(spec) for spec in model.spec.columns]
        grid = QGridLayout()
        grid.setContentsMargins(14, 10, 14, 14)
        grid.setVerticalSpacing(4)
        cell = 0
        for spec, field in zip(model.spec.columns, self.fields, strict=True):
            span = 2 if spec.kind in ("text", "list") else 1
            cell += cell % 2 if span == 2 else 0
            grid.addLayout(column(label(spec.label, 12, tone="soft"), field, gap=0), cell // 2, cell % 2, 1, span)
            cell += span
        self.setLayout(grid)
        model.dataChanged.connect(self._refresh)

    def _field(self, spec: Column) -> BoundField | KeyPicker:
        def rule_for(text: str) -> Rule:
            return self._model.rule_for(self._at, spec, text)

        if spec.kind == "pick":
            picker = KeyPicker(spec.label, spec.choices)
            picker.chosen.connect(lambda key: self._controller.type_in(rule_for(key)))
            return picker
        field = BoundField(
            self._controller, spec.label, rule_for, "One, another, a third" if spec.kind == "list" else ""
        )
        field.setMaxLength(MAX_CELL)
        return field

    def show_row(self, at: int) -> None:
        self._controller.finish_typing()
        self._at = at
        self._refresh()

    def _refresh(self) -> None:
        self.setVisible(0 <= self._at < self._model.rowCount())
        for at, field in enumerate(self.fields):
            text = self._model.index(self._at, at).data(Qt.ItemDataRole.EditRole) or ""
            if isinstance(field, KeyPicker):
                field.show_key(text)
            else:
                field.show_value(text, self._at)
