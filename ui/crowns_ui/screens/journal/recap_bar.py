"""Choosing the evenings of a recap, and saving it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from crowns_desktop.history import in_the_open
from crowns_desktop.views.evenings import evenings
from crowns_desktop.views.recap import WHOLE, Recap, Span, of_evenings
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.last_print import last_print
from crowns_ui.controller.preferences import Preferences
from crowns_ui.screens.exchange import exports
from crowns_ui.widgets.basics import Button, row
from crowns_ui.widgets.editors.key_picker import KeyPicker

_WHOLE, _ALONE = "whole", "alone"


class RecapBar(QFrame):
    chosen = Signal()

    def __init__(self, controller: CampaignController, preferences: Preferences) -> None:
        super().__init__()
        self._controller, self._preferences = controller, preferences
        self._by_hand = False
        """Until an evening is chosen, it is the last one played."""
        self._first = KeyPicker("From the evening", {_WHOLE: WHOLE.title})
        self._last = KeyPicker("To the evening", {_ALONE: "That evening alone"})
        self._pdf = Button("Save as PDF…", lambda: self._save(as_pdf=True), "primary")
        self._markdown = Button("Markdown…", lambda: self._save(as_pdf=False))
        self.setLayout(whole := row(self._first, self._last, self._pdf, self._markdown))
        for at, picker in enumerate((self._first, self._last)):
            whole.setStretch(at, 1)
            picker.chosen.connect(self._choose)

    def _choose(self) -> None:
        self._by_hand = True
        self.chosen.emit()

    def _span(self) -> Span:
        """It also lists the evenings that there now are."""
        session = self._controller.session
        listed = {str(one.steps.start): one for one in reversed(evenings(session.file.step_times())) if one.began}
        first_key, last_key = self._first.key(), self._last.key()
        if not self._by_hand:
            played = in_the_open.last_played(session.file, session.chronicle()).steps
            first_key = str(played.start) if played else _WHOLE
        self._first.offer({**{key: one.title for key, one in listed.items()}, _WHOLE: WHOLE.title})
        self._first.show_key(first_key)
        first = listed.get(self._first.key())
        later = {key: one for key, one in listed.items() if first and one.steps.start > first.steps.start}
        self._last.offer({_ALONE: "That evening alone", **{key: f"to {one.title}" for key, one in later.items()}})
        self._last.show_key(last_key)
        self._last.setVisible(bool(later))
        return of_evenings(first, later.get(last_key, first)) if first else WHOLE

    def recap(self) -> Recap:
        session = self._controller.session
        recap = in_the_open.recap(session.file, session.campaign, session.system, self._span())
        for button in (self._pdf, self._markdown):
            button.setEnabled(bool(recap))
        return recap

    def _save(self, as_pdf: bool) -> None:
        self._controller.finish_typing()
        with self._controller.showing_refusals():
            exports.recap(self._controller, self, self.recap(), last_print(self._preferences).paper if as_pdf else None)
