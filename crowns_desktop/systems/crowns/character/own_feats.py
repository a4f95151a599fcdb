"""Homebrew feats: one rank each."""

from itertools import combinations
from typing import Annotated

from pydantic import AfterValidator

from crowns_desktop.engine.content import library
from crowns_desktop.engine.content.kinds import typed_fields
from crowns_desktop.engine.traits import OrDefault, Traits
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.systems.crowns.catalog import feats
from crowns_desktop.systems.crowns.character.feats import learned
from crowns_desktop.systems.crowns.gear.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns.traits import traits_of
from crowns_desktop.systems.crowns.vocabulary.choices import Choices
from crowns_desktop.systems.crowns.vocabulary.feat import EVERY_ATTRIBUTE, GIFTED, Attribute, Feat, RankedModifier

REQUIRES = Choices[tuple[Attribute, ...]](
    ("Nothing", "Nothing", ()),
    *((f"{key} 10", f"{key} {GIFTED}", (key,)) for key in EVERY_ATTRIBUTE),
    *(
        (f"{one} or {other} 10", f"{one} or {other} {GIFTED}", (one, other))
        for one, other in combinations(EVERY_ATTRIBUTE, 2)
    ),
)


class FeatTerms(Traits):
    """A feat card's `fields`. `requires` is a key of `REQUIRES`."""

    requires: OrDefault[Annotated[str, AfterValidator(REQUIRES.known)]] = REQUIRES.first


def requirement_of(card: Card) -> str:
    """What was typed or, for a copy of the book's feat, what that requires."""
    if (feat := traits_of(card).book) is None:
        return FeatTerms.model_validate(typed_fields(card)).requires
    return REQUIRES.key_of(tuple(sorted(feat.requires)))


def feat_of(card: Card) -> Feat:
    bonuses = tuple(
        RankedModifier(on=one.on, attribute=one.attribute, amounts=(one.amount,), when=one.when)
        for one in card.modifiers
    )
    text = f"{card.text.strip()} {MODIFIERS.sentence(card)}".strip()
    requires = REQUIRES[requirement_of(card)]
    return Feat(name=card.name, requires=requires, prices=(card.price or 0,), ranks=(text,), bonuses=bonuses)


def in_library(campaign: Campaign) -> dict[str, Feat]:
    return {card.id: feat_of(card) for card in library.cards(campaign) if card.kind == FEAT}


def on_offer(campaign: Campaign, character: Character) -> dict[str, Feat]:
    """Every feat that a character has or might learn. One already learned stays as it was then, and where it was."""
    own = {key: feat for key, feat in learned(character).items() if key not in feats()}
    return {**in_library(campaign), **own, **feats()}


def named(campaign: Campaign, character: Character, key: str) -> Feat | None:
    card = library.table(campaign).get(key)
    return feats().get(key) or learned(character).get(key) or (feat_of(card) if card else None)
