"""The bar of things that a character can do just now."""

from collections.abc import Sequence

from crowns_desktop.rules.offers import Offer
from crowns_ui.desk import Desk
from crowns_ui.widgets.basics import Button, tooltip
from crowns_ui.widgets.flow import Flow
from crowns_ui.widgets.offers import pop_up_offers


class ActionBar(Flow):
    def __init__(self, desk: Desk) -> None:
        super().__init__(5, 5)
        self._desk = desk
        self._offers: dict[str, list[Offer]] = {}

    def show_offers(self, offers: Sequence[Offer]) -> None:
        """Buttons are kept while their labels stay the same, so that switching sheets builds none."""
        before, self._offers = list(self._offers), {}
        for offer in offers:
            self._offers.setdefault(f"{offer.group} ›" if offer.group else offer.label, []).append(offer)
        if list(self._offers) != before:
            self.clear()
            for text in self._offers:
                self._add(text)
        self.setVisible(bool(offers))

    def _add(self, text: str) -> None:
        first = self._offers[text][0]

        def pressed() -> None:
            if first.group:
                pop_up_offers(self._desk, self._offers[text], button)
            else:
                self._desk.act(self._offers[text][0].rule)

        button = Button(text, pressed, "primary" if first.urgent else "", 13)
        button.setProperty("slim", True)
        button.setToolTip("" if first.group else tooltip("", first.hint))
        self.add(button)
