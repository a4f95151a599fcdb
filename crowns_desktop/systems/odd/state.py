"""What the Odd hack keeps in the `extras` of a character and of the campaign."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.state import CampaignExtras, CharacterExtras
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Amount, Line, Name, Score, Text, Value, replace
from crowns_desktop.systems.odd.terms import DEXTERITY, WILL


class Taken(Value):
    """An advancement as a character has it. It is a copy, so that it outlives its row in the chart."""

    name: Name
    plays_as: Line
    text: Text = ""
    weapon: Line = ""


class Spell(Value):
    name: Name
    text: Text = ""


class Wolf(Value):
    damage: Line
    armor: Score


class CharacterState(Value):
    level: Score = 0
    supply: Amount = 0
    lost: dict[str, Score] = {}
    """What damage has taken from each score. `attributes` holds what is left."""
    advancements: tuple[Taken, ...] = ()
    spells: tuple[Spell, ...] = ()
    critical: bool = False
    drained: bool = False
    """Helpless after being a werewolf, until a rest."""
    wolf: Wolf | None = None


class Foe(Value):
    hp: Score = 4
    strength: Score = 10
    armor: Score = 0


class CampaignState(Value):
    day: Amount = 1
    foe: Foe = Foe()
    """The party's present target."""
    fresh_foe: Foe = Foe()
    """That target as it was typed, for the next of its kind."""


CHARACTER = CharacterExtras(CharacterState)
character_state, set_character_state = CHARACTER.of, CHARACTER.change
CAMPAIGN = CampaignExtras(CampaignState)
campaign_state, set_campaign_state = CAMPAIGN.of, CAMPAIGN.change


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


def times(character: Character, plays_as: str) -> int:
    """How often a character has taken advancements with this effect, under any name."""
    return sum(taken.plays_as == plays_as for taken in character_state(character).advancements)


def helpless(character: Character) -> str:
    """Why a character cannot act, as words to follow "is"; or nothing."""
    known = character_state(character)
    reasons = {
        character.status: character.status != "active",
        "critically hurt": known.critical,
        "incapacitated": known.drained,
        "paralyzed": DEXTERITY in known.lost and not character.attributes[DEXTERITY],
        "senseless": WILL in known.lost and not character.attributes[WILL],
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def able(play: Play, who: str) -> Character:
    character = play.character(who)
    if reason := helpless(character):
        raise Refusal(f"{character.name} is {reason}, and cannot act.")
    return character


def carried(play: Play, item_id: str) -> tuple[Character, Item]:
    item = play.item(item_id)
    if (carrier := play.campaign.carrier(item.place)) is None:
        raise Refusal(f"Someone must pick {item.name} up first.")
    return carrier, item


def wielded(play: Play, item_id: str) -> tuple[Character, Item]:
    """A tile and its carrier, who must be able to use it."""
    carrier, item = carried(play, item_id)
    return able(play, carrier.id), item


def number(card: Card, trait: str) -> int:
    value = card.traits.get(trait)
    return value if isinstance(value, int) else 0
