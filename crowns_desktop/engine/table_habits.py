"""What the table has settled once, so as not to be asked each time: who rolls, and when to offer a dot or a reroll."""

from collections.abc import Callable
from random import Random
from typing import Literal

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.dice import dice
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.engine.questions import REFEREE, Answer, Answerer, Question
from crowns_desktop.model.campaign import Campaign, Settings
from crowns_desktop.model.character import Character, Spending
from crowns_desktop.model.values import replace

DiceMode = Literal["table", "players", "app"]
"""Who rolls real dice: the whole table, only the players, or nobody."""

_WHO_ROLLS: dict[DiceMode, str] = {
    "table": "The table rolls every die",
    "players": "The players roll, and the app rolls for the referee",
    "app": "The app rolls every die",
}
SPENDING: dict[Spending, str] = {"never": "Never spend", "matters": "Ask when it matters", "always": "Always ask"}
_HINTS: dict[Spending, str] = {
    "never": "Nothing is asked, and nothing spent",
    "matters": "Only when it could spare a wound or a fall, or wound a bloodied foe. Nothing is spent unasked",
    "always": "At every chance",
}


def dice_mode(settings: Settings) -> DiceMode:
    return "app" if settings.automatic_dice else "players" if settings.automatic_referee_dice else "table"


def set_dice_mode(play: Play, mode: DiceMode) -> None:
    play.name = "change how dice are rolled"
    play.put(replace(play.campaign.settings, automatic_dice=mode == "app", automatic_referee_dice=mode == "players"))
    play.log(_WHO_ROLLS[mode])


def set_spending(play: Play, who: str, spending: Spending) -> None:
    character = play.character(who)
    play.name = f"change when {character.name} is asked to spend"
    play.put(replace(character, spending=spending))


def spending_actions(system: Rules, character: Character) -> tuple[Action, ...]:
    """The standing choices, as a group for a menu. Someone with nothing to spend has none."""
    group = system.spendable(character)
    return tuple(
        Action(
            f"{label}{' ✓' if key == character.spending else ''}",
            intent(set_spending, character.id, key),
            _HINTS[key],
            group,
        )
        for key, label in SPENDING.items()
        if group
    )


def by_habit(campaign: Callable[[], Campaign], chance: Random) -> Answerer:
    """Roll the dice that are left to the app, and decline what a character need not be offered. It never spends."""

    def answer(question: Question) -> Answer | None:
        if offer := question.offer:
            spending = campaign().character(offer.who).spending
            return None if spending == "always" or (spending == "matters" and offer.matters) else offer.decline
        mode = dice_mode(campaign().settings)
        ours = mode == "app" or (mode == "players" and question.whose == REFEREE)
        return dice.roll(question.dice, chance) if ours and question.only_a_roll else None

    return answer
