"""Stunts: what a hit for no damage inflicts, or an action spent on one."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns2 import tables
from crowns_desktop.systems.crowns2.character import carrying
from crowns_desktop.systems.crowns2.combat import rounds
from crowns_desktop.systems.crowns2.state import (
    StuntState,
    able,
    set_character_state,
)

_NAMES: dict[StuntState, str] = {"staggered": "staggered", "harried": "harried"}


def known(campaign: Campaign) -> tuple[Row, ...]:
    return tables.rows(campaign, "stunts")


def follow_hit(play: Play, who: str) -> Asking[None]:
    """A hit on a character has earned a stunt, which the referee names."""
    rows = known(play.campaign)
    options = (Option(str(at), row["name"], row["text"]) for at, row in enumerate(rows))
    text = "The hit brings a stunt, which the referee names."
    key = yield from questions.choose_one("Which stunt?", (*options, Option("none", "None", suggested=True)), text)
    if key == "none":
        return
    row = rows[int(key)]
    play.tell(f"{play.character(who).name} suffers {row['name']}", row["text"])
    if state := tables.STUNT_STATES.get(row["effect"]):
        _set_stunt(play, who, state, True)


def as_action(play: Play, who: str, name: str, effect: str) -> None:
    character = able(play, who)
    if not carrying.weapons_in_hand(play.campaign, who):
        raise Refusal(f"{character.name} needs a weapon in hand for a stunt.")
    play.name = f"{character.name}’s stunt"
    play.tell(f"{character.name} spends an action on {name}", effect)
    rounds.spend_adrenaline(play, who)


def _set_stunt(play: Play, who: str, state: StuntState, suffered: bool) -> None:
    if state == "staggered":
        set_character_state(play, who, staggered=suffered)
    else:
        set_character_state(play, who, harried=suffered)


def shake_off(play: Play, who: str, state: StuntState) -> None:
    name = play.character(who).name
    play.name = f"end the stunt on {name}"
    _set_stunt(play, who, state, False)
    play.tell(f"{name} is no longer {_NAMES[state]}")
