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
from crowns_desktop.systems.crowns2.foes import FOES
from crowns_desktop.systems.crowns2.records import Foe
from crowns_desktop.systems.crowns2.state import (
    StuntState,
    able,
    set_character_state,
)

_NAMES: dict[StuntState, str] = {"staggered": "staggered", "harried": "harried"}


def known(campaign: Campaign) -> tuple[Row, ...]:
    return tables.rows(campaign, "stunts")


def inflict(play: Play, target: str, name: str) -> None:
    """On a character or a foe."""
    row = next((row for row in known(play.campaign) if row["name"].casefold() == name.casefold()), None)
    victim = play.campaign.characters.get(target) or play.campaign.get(Foe, target)
    play.tell(
        f"{victim.name} suffers {name}", row["text"] if row else "It is not under Tables: the referee applies it."
    )
    if row and (state := tables.STUNT_STATES.get(row["effect"])):
        _set_stunt(play, target, state, True)


def follow_hit(play: Play, target: str, name: str = "") -> Asking[None]:
    """A hit has earned a stunt. If its weapon lists none, the referee names it."""
    if not name:
        rows = known(play.campaign)
        options = (Option(str(at), row["name"], row["text"]) for at, row in enumerate(rows))
        text = "The hit brings a stunt, which the referee names."
        key = yield from questions.choose_one("Which stunt?", (*options, Option("none", "None", suggested=True)), text)
        if key == "none":
            return
        name = rows[int(key)]["name"]
    inflict(play, target, name)


def as_action(play: Play, who: str, name: str, effect: str) -> None:
    """On the target that the character keeps, if there is one."""
    character = able(play, who)
    if not carrying.weapons_in_hand(play.campaign, who):
        raise Refusal(f"{character.name} needs a weapon in hand for a stunt.")
    play.name, foe = f"{character.name}’s stunt", FOES.target_of(play.campaign, who)
    play.tell(f"{character.name} spends an action on {name}", "" if foe else effect)
    if foe:
        FOES.engage(play, who, foe.id)
        inflict(play, foe.id, name)
    rounds.act(play, who)


def _set_stunt(play: Play, target: str, state: StuntState, suffered: bool) -> None:
    if target not in play.campaign.characters:
        FOES.set_state(play, target, state, suffered)
    elif state == "staggered":
        set_character_state(play, target, staggered=suffered)
    else:
        set_character_state(play, target, harried=suffered)


def shake_off(play: Play, who: str, state: StuntState) -> None:
    name = play.character(who).name
    play.name = f"end the stunt on {name}"
    _set_stunt(play, who, state, False)
    play.tell(f"{name} is no longer {_NAMES[state]}")
