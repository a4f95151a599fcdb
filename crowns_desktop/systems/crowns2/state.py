"""What Crowns 2e keeps in the `extras` of a character and of the campaign."""

from enum import StrEnum
from typing import Literal, get_args

from crowns_desktop.engine.acting import Acting
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.state import CampaignExtras, CharacterExtras, Retired
from crowns_desktop.engine.traits import OrDefault
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import Amount, Value
from crowns_desktop.systems.crowns2.records import CritDie

RESOLVE = "resolve"
PERIL = "peril"
XP = "xp"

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


class CampaignState(Value):
    minute: Amount = 0
    """Since the dawn of the first day."""
    round: Amount = 0
    attackers_die: OrDefault[CritDie] = 6
    """That of the weapon that last hit one of the party."""
    foe: Retired = {}
    threat: Retired = {}


CHARACTER = CharacterExtras(CharacterState)
character_state, set_character_state = CHARACTER.of, CHARACTER.change
CAMPAIGN = CampaignExtras(CampaignState)
campaign_state, set_campaign_state = CAMPAIGN.of, CAMPAIGN.change


def minutes(campaign: Campaign) -> int:
    return campaign_state(campaign).minute


def set_minutes(play: Play, minute: int) -> None:
    set_campaign_state(play, minute=minute)


_ACTING = Acting()
able, wielded = _ACTING.able, _ACTING.wielded
