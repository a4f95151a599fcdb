"""Stunts: what a hit for no damage inflicts, or an action spent on one."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns2 import tables
from crowns_desktop.systems.crowns2.character import carrying
from crowns_desktop.systems.crowns2.combat import rounds
from crowns_desktop.systems.crowns2.state import (
    StuntState,
    able,
    campaign_state,
    set_campaign_state,
    set_character_state,
)

_NAMES: dict[StuntState, str] = {"staggered": "staggered", "harried": "harried"}


def known(campaign: Campaign) -> tuple[Row, ...]:
    return tables.rows(campaign, "stunts")


def inflict(play: Play, name: str, who: str | None = None) -> None:
    """On a character, or with none named, on the foe."""
    row = next((row for row in known(play.campaign) if row["name"].casefold() == name.casefold()), None)
    target = play.character(who).name if who else "The foe"
    play.log(f"{target} suffers {name}", row["text"] if row else "It is not under Tables, so the referee applies it.")
    if row is None or (state := tables.STUNT_STATES.get(row["effect"])) is None:
        return
    if who:
        _set_stunt(play, who, state, True)
    else:
        foe = campaign_state(play.campaign).foe
        set_campaign_state(
            play, foe=replace(foe, staggered=True) if state == "staggered" else replace(foe, harried=True)
        )


def follow_hit(play: Play, name: str, weapon: str, who: str | None = None) -> Asking[None]:
    """A hit has earned a stunt. For a weapon that lists none, the referee picks."""
    if not name:
        rows = known(play.campaign)
        options = (Option(str(at), row["name"], row["text"]) for at, row in enumerate(rows))
        text = f"The hit brings a stunt, but none is listed for {weapon}."
        key = yield from questions.choose_one("Which stunt?", (*options, Option("none", "None", suggested=True)), text)
        if key == "none":
            return
        name = rows[int(key)]["name"]
    inflict(play, name, who)


def as_action(play: Play, who: str, name: str) -> None:
    character = able(play, who)
    if not carrying.weapons_in_hand(play.campaign, who):
        raise Refusal(f"{character.name} needs a weapon in hand for a stunt.")
    play.name = f"{character.name}’s stunt"
    play.log(f"{character.name} spends an action on {name}")
    inflict(play, name)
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
    play.log(f"{name} is no longer {_NAMES[state]}")
