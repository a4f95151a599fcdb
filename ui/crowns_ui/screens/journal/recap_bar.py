"""Choosing the evenings or the game's days of a recap, and saving it."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from crowns_desktop.history import in_the_open
from crowns_desktop.views.evenings import evenings
from crowns_desktop.views.recap import WHOLE, Recap, Span, of_evenings, of_game_days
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
        self._first = KeyPicker("From", {_WHOLE: WHOLE.title})
        self._last = KeyPicker("To", {_ALONE: "That evening alone"})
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
        """It also lists the evenings and the game's days that there now are."""
        session = self._controller.session
        listed = {str(one.steps.start): one for one in reversed(evenings(session.file.step_times())) if one.began}
        days = {f"day {steps.start}": (name, steps) for name, steps in reversed(session.file.game_days())}
        first_key, last_key = self._first.key(), self._last.key()
        if not self._by_hand:
            played = in_the_open.last_played(session.file, session.chronicle()).steps
            first_key = str(played.start) if played else _WHOLE
        titles = {key: one.title for key, one in listed.items()}
        self._first.offer({**titles, _WHOLE: WHOLE.title, **{key: name for key, (name, _) in days.items()}})
        self._first.show_key(first_key)
        first_key = self._first.key()
        if day := days.get(first_key):
            later_days = {key: name for key, (name, steps) in days.items() if steps.start > day[1].start}
            last = days[self._offer_ends("That day alone", later_days, last_key) or first_key]
            return of_game_days(
                [one for one in reversed(days.values()) if day[1].start <= one[1].start <= last[1].start]
            )
        first = listed.get(first_key)
        later = {key: one.title for key, one in listed.items() if first and one.steps.start > first.steps.start}
        last_key = self._offer_ends("That evening alone", later, last_key) or first_key
        return of_evenings(first, listed[last_key]) if first else WHOLE

    def _offer_ends(self, alone: str, later: Mapping[str, str], chosen: str) -> str:
        """Gives the key that is `chosen`, or nothing if it is none of the `later`."""
        self._last.offer({_ALONE: alone, **{key: f"to {title}" for key, title in later.items()}})
        self._last.show_key(chosen)
        self._last.setVisible(bool(later))
        return chosen if chosen in later else ""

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
