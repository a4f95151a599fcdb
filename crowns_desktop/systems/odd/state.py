"""What the Odd hack keeps in the `extras` of a character and of the campaign."""

from typing import Annotated

from pydantic import AfterValidator, Field

from crowns_desktop.engine import clock
from crowns_desktop.engine.acting import Acting
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.state import CampaignExtras, CharacterExtras, Retired
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import Amount, Line, Name, Score, Text, Value, replace
from crowns_desktop.systems.odd.terms import DEXTERITY, SCORES, WILL, Talent


def _a_score(key: str) -> str:
    if key not in SCORES:
        raise ValueError(f"must be one of {', '.join(SCORES)}")
    return key


class HeldAdvancement(Value):
    """An advancement as a character has it. It is a copy, so that it outlives its row in the chart."""

    name: Name
    plays_as: Talent
    text: Text = ""
    weapon: Line = ""


class Spell(Value):
    name: Name
    text: Text = ""


class Wolf(Value):
    damage: Line
    armor: Score
    minutes_left: Score = 20


class CharacterState(Value):
    level: Score = 0
    supply: Amount = 0
    lost: dict[Annotated[str, AfterValidator(_a_score)], Score] = {}
    """What damage has taken from each score. `attributes` holds what is left."""
    advancements: tuple[HeldAdvancement, ...] = ()
    spells: tuple[Spell, ...] = ()
    critical: bool = False
    untended: Score = 0
    """Minutes that they have lain critically hurt."""
    drained: bool = False
    """Helpless after being a werewolf, until a rest."""
    wolf: Wolf | None = None


class CampaignState(Value):
    day: Amount = 1
    minute: int = Field(default=0, ge=0, lt=clock.DAY)
    """Since that day's dawn."""
    foe: Retired = {}
    fresh_foe: Retired = {}


CHARACTER = CharacterExtras(CharacterState)
character_state, set_character_state = CHARACTER.of, CHARACTER.change
CAMPAIGN = CampaignExtras(CampaignState)
campaign_state, set_campaign_state = CAMPAIGN.of, CAMPAIGN.change


def minutes(campaign: Campaign) -> int:
    known = campaign_state(campaign)
    return (known.day - 1) * clock.DAY + known.minute


def set_minutes(play: Play, total: int) -> None:
    set_campaign_state(play, day=total // clock.DAY + 1, minute=total % clock.DAY)


def full_score(character: Character, key: str) -> int:
    return character.attributes[key] + character_state(character).lost.get(key, 0)


def set_score(play: Play, who: str, key: str, value: int, full: int) -> None:
    character = play.character(who)
    # Checked as a score first, so that a refusal names it.
    replace(character, attributes={key: full})
    value = max(0, min(value, full))
    play.put(replace(character, attributes={**character.attributes, key: value}))
    lost = {**character_state(character).lost, key: full - value}
    set_character_state(play, who, lost={score: amount for score, amount in lost.items() if amount})


def times(character: Character, plays_as: Talent) -> int:
    """How often a character has taken advancements with this effect, under any name."""
    return sum(taken.plays_as == plays_as for taken in character_state(character).advancements)


def _hindrance(character: Character) -> str:
    known = character_state(character)
    if known.critical:
        return "critically hurt"
    if known.drained:
        return "incapacitated"
    if DEXTERITY in known.lost and not character.attributes[DEXTERITY]:
        return "paralyzed"
    if WILL in known.lost and not character.attributes[WILL]:
        return "senseless"
    return ""


_ACTING = Acting(_hindrance)
helpless, able, wielded = _ACTING.helpless, _ACTING.able, _ACTING.wielded
