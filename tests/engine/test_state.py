"""Writes to records, state and traits are checked twice: by mypy, and by the model when they run."""

import pytest
from mypy import api

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.state import set_character_state

MISSPELT = """
from crowns_desktop.engine.play import Play
from crowns_desktop.model.character import Character
from crowns_desktop.model.journal import Note
from crowns_desktop.model.values import checked, replace
from crowns_desktop.systems.crowns.state import set_campaign_state, set_character_state


def rule(play: Play, who: Character) -> None:
    set_character_state(play, who.id, wage=1)
    set_character_state(play, who.id, wages=1)  # wrong
    set_character_state(play, who.id, wage="one")  # wrong
    set_campaign_state(play, funds=1)  # wrong
    replace(who, coins=1)
    replace(who, coin=1)  # wrong
    checked(Character, id="a", nmae="Edith")  # wrong
    play.add(Note, titel="Day one")  # wrong
"""


def test_a_misspelt_field_fails_mypy():
    report, *_ = api.run(["-c", MISSPELT, "--config-file=", "--follow-imports=silent"])
    failing = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert failing == {number for number, line in enumerate(MISSPELT.splitlines(), 1) if line.endswith("# wrong")}


def test_only_what_differs_from_the_default_is_stored(game):
    who = game.adventurer()
    before = game.who(who).extras

    def hire(play):
        play.name = "hire"
        set_character_state(play, who, wage=3, owed=0)

    game.do(hire)
    assert game.who(who).extras == {**before, "wage": 3} and "owed" not in game.who(who).extras


def test_a_value_out_of_bounds_is_refused(game):
    with pytest.raises(Refusal, match="wage cannot be less than 0"):
        game.do(set_character_state, game.adventurer(), wage=-1)
