"""The open campaign as the players' window sees it."""

from PySide6.QtCore import QObject

from crowns_desktop.engine.actions import Rule
from crowns_desktop.engine.questions import Answerer
from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.views.for_players import without_actions
from crowns_desktop.views.sheet import Sheet
from crowns_ui.controller.campaign_controller import CampaignController


class PlayersController(CampaignController):
    """Whatever widget is given this can show only what the players may know, and can change nothing."""

    def __init__(self, referees: CampaignController, parent: QObject) -> None:
        super().__init__(referees.session, parent, referees.backup_scheduler)

    @property
    def campaign(self) -> Campaign:
        return known_to_players(self.session.campaign, self.system)

    def sheet(self, character_id: str) -> Sheet:
        return without_actions(super().sheet(character_id))

    def act(self, rule: Rule, answerer: Answerer | None = None, guided: bool = False) -> bool:
        return False

    def type_in(self, rule: Rule, field: str | None = None) -> bool:
        return False

    def finish_typing(self) -> None:
        """The referee's typing is none of its business."""

    def _committed(self, changes: tuple[Change, ...]) -> None:
        """It does not work out what is known, as the window may be closed."""
        self._sheets.clear()
        self.changed.emit()
