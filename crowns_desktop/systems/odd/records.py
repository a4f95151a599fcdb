"""The Odd hack's monsters and foes. Storage loads them for every campaign, so they import no rule."""

from typing import Annotated

from pydantic import Field

from crowns_desktop.model.rolls import Roll
from crowns_desktop.model.skirmish import Creature, Opponent
from crowns_desktop.model.values import MAX_SCORE, Score


class StatBlock(Creature):
    hp: Score = 3
    strength: Annotated[int, Field(ge=1, le=MAX_SCORE)] = 10
    dexterity: Score = 10
    will: Score = 10
    armor: Score = 0
    damage: Roll = "d6"


class Monster(StatBlock):
    TABLE, PLURAL = "odd_monster", "odd_monsters"


class Foe(StatBlock, Opponent):
    TABLE, PLURAL = "odd_foe", "odd_foes"
    PLAYED = (*Opponent.PLAYED, "lost_hp", "lost_strength")

    lost_hp: Score = 0
    lost_strength: Score = 0


KINDS = (Monster, Foe)
