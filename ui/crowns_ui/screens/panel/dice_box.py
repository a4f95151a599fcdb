"""The foot of the panel: roll any dice, and choose who rolls the rules' dice."""

from PySide6.QtWidgets import QFrame

from crowns_desktop.engine import table_habits
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.dice import free_rolls
from crowns_desktop.engine.questions import leave_to_chance
from crowns_ui import theme
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import STRETCH, Button, column, label, row, set_tip
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.editors.segments import Segments

_MODES: dict[table_habits.DiceMode, str] = {"table": "Ask me", "players": "Players roll", "app": "Roll for me"}


class DiceBox(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.field = Field("Roll anything", "Roll anything: 2d6 + 1")
        self.field.setFont(theme.font(14, "italic"))
        set_tip(self.field, "d66 is read as tens and units.\n3d6kh2 keeps the highest two; 4d6dl1 drops the lowest.")
        self.field.returnPressed.connect(self._roll)
        self._automatic = Segments(_MODES, "table", self._choose, "chip")
        set_tip(
            self._automatic,
            "Ask me shows each roll’s odds and takes your own dice.\n"
            "Players roll asks for the party’s dice, and rolls the referee’s.\n"
            "Roll for me stops only for decisions.",
        )
        self._openly = Button("Openly", lambda: None, "chip", 13)
        self._openly.setCheckable(True)
        self._openly.setAccessibleName("Roll openly")
        set_tip(self._openly, "Show what you roll here in the players’ window")
        choice = row(label("Dice", 13, tone="soft"), STRETCH, self._automatic, gap=4)
        self.setLayout(column(choice, row(self.field, self._openly, gap=4), gap=4))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _roll(self) -> None:
        """The text stays, selected, so that Enter rolls it again."""
        self._controller.act(
            intent(free_rolls.roll_anything, self.field.text(), self._openly.isChecked()),
            leave_to_chance(self._controller.session.chance),
        )
        self.field.selectAll()

    def _choose(self) -> None:
        self._controller.act(intent(table_habits.set_dice_mode, self._automatic.chosen))
        self._refresh()

    def _refresh(self) -> None:
        self._automatic.choose(table_habits.dice_mode(self._controller.campaign.settings))
        self._openly.setVisible(self._controller.campaign.is_referees)
