"""A bar of things that can be done just now."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from crowns_desktop.engine.actions import Action
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import Button, literal, set_tip, show_if
from crowns_ui.widgets.flow import Flow
from crowns_ui.widgets.lists.action_list import pop_up_actions

BUTTON_GAP = 5
_SPARE = 12


def by_button(actions: Sequence[Action]) -> dict[str, list[Action]]:
    """The text of each button, with its one action or the group that shares its menu."""
    buttons: dict[str, list[Action]] = {}
    for action in actions:
        buttons.setdefault(f"{action.group} ›" if action.group else action.label, []).append(action)
    return buttons


class ActionButton(Button):
    def __init__(self, controller: CampaignController, look: str, urgent: bool) -> None:
        super().__init__("", self._pressed, "primary" if urgent else look, 14 if look else 13)
        self._controller = controller
        self._actions: Sequence[Action] = ()
        self.setProperty("slim", urgent or not look)

    def present(self, text: str, actions: Sequence[Action]) -> None:
        self._actions = actions
        self.setText(literal(text))
        set_tip(self, "" if actions[0].group else actions[0].hint)

    def _pressed(self) -> None:
        if self._actions[0].group:
            pop_up_actions(self._controller, self._actions, self)
        else:
            self._controller.act(self._actions[0].rule)


class ActionBar(Flow):
    def __init__(self, controller: CampaignController, look: str = "", snug: bool = False) -> None:
        """A `snug` bar is as wide as its buttons, to stand at the end of a line."""
        super().__init__(BUTTON_GAP, BUTTON_GAP)
        self._controller, self._look, self._snug = controller, look, snug
        self._buttons: dict[tuple[str, bool], ActionButton] = {}
        if snug:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        widths = [button.sizeHint().width() for button in self._parts] if self._snug else []
        return QSize(sum(widths) + BUTTON_GAP * max(0, len(widths) - 1), self.height())

    def show_actions(self, actions: Sequence[Action]) -> None:
        """The buttons last used are kept, so that switching sheets builds none."""
        shown = []
        for text, shared in by_button(actions).items():
            key = text, shared[0].urgent
            button = self._buttons.pop(key, None) or ActionButton(self._controller, self._look, shared[0].urgent)
            self._buttons[key] = button
            button.present(text, shared)
            shown.append(button)
        if self.show_only(shown):
            self.updateGeometry()
        for key in list(self._buttons)[: -len(shown) - _SPARE]:
            self._buttons.pop(key).deleteLater()
        show_if(self, actions)
