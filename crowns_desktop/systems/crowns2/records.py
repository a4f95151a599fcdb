"""Crowns 2e's monsters and foes. Storage loads them for every campaign, so they import no rule."""

from typing import Annotated, Literal

from pydantic import Field

from crowns_desktop.model.skirmish import Creature, Opponent
from crowns_desktop.model.values import MAX_SCORE, Line, Score

CritDie = Literal[4, 6, 8, 10, 12, 20]
ArmorKey = Literal["padded", "chain", "plate"]


class StatBlock(Creature):
    resolve: Annotated[int, Field(ge=1, le=MAX_SCORE)] = 3
    attack: Score = 10
    """What its attacks roll at or under."""
    die: CritDie = 6
    armor: ArmorKey | None = None
    dodges: bool = True
    parries: bool = False
    stunt: Line = ""
    """The name of its weapon's, as the campaign's table has it."""


class Monster(StatBlock):
    TABLE, PLURAL = "crowns2_monster", "crowns2_monsters"


class Foe(StatBlock, Opponent):
    TABLE, PLURAL = "crowns2_foe", "crowns2_foes"
    PLAYED = (*Opponent.PLAYED, "lost_resolve")

    lost_resolve: Score = 0


KINDS = (Monster, Foe)
