"""Initiative, rolled again each round, and the extra action that adrenaline gives."""

from functools import partial

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.skirmishes import turns
from crowns_desktop.engine.skirmishes.foes import ROUND
from crowns_desktop.engine.together import together
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns2.character import checks, recovery
from crowns_desktop.systems.crowns2.foes import FOES, round_now
from crowns_desktop.systems.crowns2.state import (
    TURNS,
    Turn,
    able,
    character_state,
    set_campaign_state,
    set_character_state,
)
from crowns_desktop.systems.crowns2.tables import attribute_for


def _begin_round(play: Play) -> None:
    if last := round_now(play.campaign):
        recovery.elapse(play, ROUND)
    set_campaign_state(play, round=last + 1)
    for who in list(play.campaign.characters):
        set_character_state(play, who, initiative=Turn.UNROLLED)
    turns.open_round(play, last + 1)


def initiative(play: Play, who: str) -> Asking[None]:
    """Someone who has rolled already begins the next round."""
    character = able(play, who)
    play.name = title = f"{character.name}’s initiative"
    if character_state(character).initiative or not round_now(play.campaign):
        _begin_round(play)
    stakes = "Success acts before the foes, and a critical gives two actions."
    attribute = attribute_for(play.campaign, "initiative")
    check, face = yield from checks.roll(play.campaign, character, attribute, title, stakes, tags=("initiative",))
    turn = Turn.TWICE if check.is_critical(face) else Turn.FIRST if check.succeeds(face) else Turn.LAST
    set_character_state(play, who, initiative=turn)
    turns.set_first(play, who, turn != Turn.LAST)
    adrenaline = " Adrenaline adds one more action." if character_state(character).adrenaline else ""
    play.tell(title, f"{check.outcome(face)} {TURNS[turn]}{adrenaline}", (face,))


def next_round(play: Play) -> Asking[None]:
    if not (party := play.campaign.party()):
        raise Refusal("There is nobody to roll initiative.")
    _begin_round(play)
    yield from together(play, "Initiative", [partial(initiative, who=member.id) for member in party])
    play.name = f"begin round {round_now(play.campaign)}"


def act(play: Play, who: str) -> None:
    """The extra action is the first to go."""
    if not character_state(play.character(who)).adrenaline:
        FOES.act(play, who)
    spend_adrenaline(play, who)


def spend_adrenaline(play: Play, who: str) -> None:
    """It lasts one turn, so any action uses it."""
    character = play.character(who)
    if character_state(character).adrenaline:
        play.name = play.name or f"use {character.name}’s adrenaline"
        set_character_state(play, who, adrenaline=False)
        play.notify(f"{character.name} has an extra action this turn", "The adrenaline is then spent.", mark="open")
