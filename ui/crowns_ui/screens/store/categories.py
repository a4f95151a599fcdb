"""The chips that narrow a stall to one category."""

from collections.abc import Callable, Mapping
from functools import partial

from crowns_ui.widgets.basics import Button
from crowns_ui.widgets.flow import Flow

ALL = ""


class Categories(Flow):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(3, 3)
        self._changed = changed
        self._chips: dict[str, Button] = {}
        self.chosen = ALL

    def show_categories(self, labels: Mapping[str, str]) -> None:
        offered = {ALL: "All", **labels} if labels else {}
        for key in offered.keys() - self._chips.keys():
            self._chips[key] = Button(offered[key], partial(self._pressed, key), "chip", 13)
            self._chips[key].setCheckable(True)
        self.show_only([self._chips[key] for key in offered])
        self.choose(self.chosen if self.chosen in offered else ALL)

    def choose(self, key: str) -> None:
        self.chosen = key
        for other, chip in self._chips.items():
            chip.setChecked(other == key)

    def _pressed(self, key: str) -> None:
        self.choose(key)
        self._changed()
