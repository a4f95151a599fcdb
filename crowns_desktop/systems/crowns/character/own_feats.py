"""Homebrew feats: one rank each, with at most one bonus."""

from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from crowns_desktop.engine.content import library
from crowns_desktop.engine.content.kinds import typed_fields
from crowns_desktop.engine.traits import OrDefault, Traits
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.model.numbers import signed
from crowns_desktop.systems.crowns.catalog import feats
from crowns_desktop.systems.crowns.character import situations
from crowns_desktop.systems.crowns.character.feats import learned
from crowns_desktop.systems.crowns.traits import traits_of
from crowns_desktop.systems.crowns.vocabulary.choices import Choices
from crowns_desktop.systems.crowns.vocabulary.feat import EVERY_ATTRIBUTE, GIFTED, Attribute, Bonus, Feat

USUAL_BONUS, MOST_BONUS = 2, 20


@dataclass(frozen=True)
class Rolls:
    """Those that a bonus is to, and how a sentence names them."""

    words: str
    tags: tuple[str, ...]
    attribute: Literal["", Attribute] = ""


REQUIRES = Choices[tuple[Attribute, ...]](
    ("Nothing", "Nothing", ()),
    *((f"{key} 10", f"{key} {GIFTED}", (key,)) for key in EVERY_ATTRIBUTE),
    *(
        (f"{one} or {other} 10", f"{one} or {other} {GIFTED}", (one, other))
        for one, other in combinations(EVERY_ATTRIBUTE, 2)
    ),
)
ROLLS = Choices[Rolls | None](
    ("Nothing", "Nothing", None),
    ("Attacks", "Attacks", Rolls("attacks", ("attack",))),
    ("Melee attacks", "Melee attacks", Rolls("melee attacks", ("melee",))),
    ("Ranged attacks", "Ranged attacks", Rolls("ranged attacks", ("ranged", "thrown"))),
    ("Damage", "Damage", Rolls("damage", ("damage",))),
    ("Defense", "Defense", Rolls("defense", ("defend",))),
    ("Initiative", "Initiative", Rolls("initiative", ("initiative",))),
    ("Saves", "Saves", Rolls("saves", ("save",))),
    *((f"{key} saves", f"{key} saves", Rolls(f"{key} saves", ("save",), key)) for key in EVERY_ATTRIBUTE),
    ("Wound saves", "Wound saves", Rolls("wound saves", ("wound",))),
    ("Panic and Peril saves", "Panic and Peril saves", Rolls("Panic and Peril saves", ("panic", "peril"))),
    ("Hiding", "Hiding", Rolls("hiding", ("hide",))),
    ("Picking locks", "Picking locks", Rolls("picking locks", ("pick-lock",))),
)


class FeatTerms(Traits):
    """A feat card's `fields`. `requires` is a key of `REQUIRES`, and `roll` of `ROLLS`."""

    requires: OrDefault[Annotated[str, AfterValidator(REQUIRES.known)]] = REQUIRES.first
    roll: OrDefault[Annotated[str, AfterValidator(ROLLS.known)]] = ROLLS.first
    bonus: OrDefault[Annotated[int, Field(ge=-MOST_BONUS, le=MOST_BONUS)]] = USUAL_BONUS
    when: OrDefault[str] = ""


def terms_of(card: Card) -> FeatTerms:
    """What was typed or, for a copy of the book's feat, as much of it as the fields can say."""
    if (feat := traits_of(card).book) is None:
        return FeatTerms.model_validate(typed_fields(card))
    requires = REQUIRES.key_of(tuple(sorted(feat.requires)))
    if not feat.bonuses or (bonus := feat.bonuses[0]).needs or bonus.per:
        return FeatTerms(requires=requires)
    alike = (
        key
        for key, rolls in ROLLS.meanings.items()
        if rolls and (frozenset(rolls.tags), rolls.attribute) == (bonus.on, bonus.attribute)
    )
    roll = next(alike, ROLLS.first)
    return FeatTerms(requires=requires, roll=roll, bonus=bonus.amounts[0], when=situations.label(bonus.when))


def feat_of(card: Card) -> Feat:
    terms, bonuses, words = terms_of(card), [], ""
    if (rolls := ROLLS[terms.roll]) and terms.bonus:
        tags = frozenset(rolls.tags)
        bonuses.append(Bonus(on=tags, amounts=(terms.bonus,), attribute=rolls.attribute, when=terms.when))
        words = f"{signed(terms.bonus)} to {rolls.words}{f' ({terms.when})' if terms.when else ''}."
    text = " ".join(filter(None, (card.text.strip(), words)))
    requires = REQUIRES[terms.requires]
    return Feat(name=card.name, requires=requires, prices=(card.price or 0,), ranks=(text,), bonuses=tuple(bonuses))


def in_library(campaign: Campaign) -> dict[str, Feat]:
    return {card.id: feat_of(card) for card in library.cards(campaign) if card.kind == FEAT}


def on_offer(campaign: Campaign, character: Character) -> dict[str, Feat]:
    """Every feat that a character has or might learn. One already learned stays as it was then, and where it was."""
    own = {key: feat for key, feat in learned(character).items() if key not in feats()}
    return {**in_library(campaign), **own, **feats()}


def named(campaign: Campaign, character: Character, key: str) -> Feat | None:
    card = library.table(campaign).get(key)
    return feats().get(key) or learned(character).get(key) or (feat_of(card) if card else None)
