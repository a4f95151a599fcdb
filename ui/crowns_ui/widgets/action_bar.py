"""A bar of things that can be done just now."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from crowns_desktop.engine.actions import Action
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.action_list import pop_up_actions
from crowns_ui.widgets.basics import Button, show_if, tooltip
from crowns_ui.widgets.flow import Flow

_GAP = 5
_SPARE = 12


class ActionBar(Flow):
    def __init__(self, controller: CampaignController, look: str = "", snug: bool = False) -> None:
        """A `snug` bar is as wide as its buttons, to stand at the end of a line."""
        super().__init__(_GAP, _GAP)
        self._controller, self._look, self._snug = controller, look, snug
        self._actions: dict[str, list[Action]] = {}
        self._buttons: dict[tuple[str, bool], Button] = {}
        if snug:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        widths = [button.sizeHint().width() for button in self._parts] if self._snug else []
        return QSize(sum(widths) + _GAP * max(0, len(widths) - 1), self.height())

    def show_actions(self, actions: Sequence[Action]) -> None:
        """The buttons last used are kept, so that switching sheets builds none."""
        self._actions = {}
        for action in actions:
            self._actions.setdefault(f"{action.group} ›" if action.group else action.label, []).append(action)
        shown = []
        for text, (first, *_) in self._actions.items():
            key = text, first.urgent
            self._buttons[key] = button = self._buttons.pop(key) if key in self._buttons else self._add(*key)
            button.setToolTip("" if first.group else tooltip("", first.hint))
            shown.append(button)
        if self.show_only(shown):
            self.updateGeometry()
        for key in list(self._buttons)[: -len(shown) - _SPARE]:
            self._buttons.pop(key).deleteLater()
        show_if(self, actions)

    def _add(self, text: str, urgent: bool) -> Button:
        def pressed() -> None:
            if self._actions[text][0].group:
                pop_up_actions(self._controller, self._actions[text], button)
            else:
                self._controller.act(self._actions[text][0].rule)

        button = Button(text, pressed, "primary" if urgent else self._look, 14 if self._look else 13)
        button.setProperty("slim", urgent or not self._look)
        return button
