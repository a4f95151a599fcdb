"""What Crowns 2e keeps in the `extras` of a character and of the campaign."""

from enum import StrEnum
from typing import Literal, get_args

from crowns_desktop.engine.acting import Acting
from crowns_desktop.engine.state import CampaignExtras, CharacterExtras
from crowns_desktop.engine.traits import OrDefault
from crowns_desktop.model.values import Amount, Line, Score, Value

RESOLVE = "resolve"
PERIL = "peril"
XP = "xp"

CritDie = Literal[4, 6, 8, 10, 12, 20]
CRIT_DICE: tuple[CritDie, ...] = get_args(CritDie)
StuntState = Literal["staggered", "harried"]


class Turn(StrEnum):
    """How a round's initiative came out. The values are stored keys, and `TURNS` has their labels."""

    UNROLLED = ""
    FIRST = "Acts before the foes."
    TWICE = "Acts before the foes, with two actions."
    LAST = "Acts after the foes."


TURNS = {
    Turn.FIRST: "Acts before the foes.",
    Turn.TWICE: "Acts before the foes, with two actions.",
    Turn.LAST: "Acts after the foes.",
}


class CharacterState(Value):
    peril: Amount = 0
    """Not a `Track`, whose maximum could not reach four times the highest resolve."""
    initiative: OrDefault[Turn] = Turn.UNROLLED
    adrenaline: bool = False
    staggered: bool = False
    harried: bool = False


class Foe(Value):
    """The party's present target, as the referee gave it."""

    resolve: Score = 3
    fresh: Score = 3
    """The resolve that was typed, for the next of its kind."""
    armor: Score = 0
    defense: Score = 0
    """These two are the places of choices in the attack's question, which keeps them in range."""
    staggered: bool = False
    harried: bool = False
    shocked: bool = False

    def next_of_its_kind(self) -> "Foe":
        return Foe(resolve=self.fresh, fresh=self.fresh, armor=self.armor, defense=self.defense)


class IncomingAttack(Value):
    """The last attack on the party, as the referee gave it."""

    rolled: bool = False
    score: Score = 10
    die: OrDefault[CritDie] = 6
    stunt: Line = ""


class CampaignState(Value):
    minute: Amount = 0
    """Since the dawn of the first day."""
    round: Amount = 0
    foe: Foe = Foe()
    threat: IncomingAttack = IncomingAttack()


CHARACTER = CharacterExtras(CharacterState)
character_state, set_character_state = CHARACTER.of, CHARACTER.change
CAMPAIGN = CampaignExtras(CampaignState)
campaign_state, set_campaign_state = CAMPAIGN.of, CAMPAIGN.change

_ACTING = Acting()
able, wielded = _ACTING.able, _ACTING.wielded
