"""The form for a homebrew feat."""

from functools import cache

from crowns_desktop.engine.content.kinds import TEXT, Field, Kind
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.model.modifier import Modifier
from crowns_desktop.model.values import MAX_AMOUNT, replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import situations
from crowns_desktop.systems.crowns.character.own_feats import REQUIRES, requirement_of
from crowns_desktop.systems.crowns.gear.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns.traits import with_traits
from crowns_desktop.systems.crowns.vocabulary.feat import EVERY_ATTRIBUTE, Feat

_USUAL_PRICE = 500


def _plain_modifiers(feat: Feat) -> tuple[Modifier, ...]:
    """Those of its first rank that a card can say."""
    offered = [*MODIFIERS.usual_targets(()), *MODIFIERS.other_targets(EVERY_ATTRIBUTE)]
    return tuple(
        Modifier(on=one.on, attribute=one.attribute, amount=bonus.amounts[0], when=situations.label(bonus.when))
        for bonus in feat.bonuses
        for one in offered
        if bonus.amounts[0]
        and not (bonus.needs or bonus.per)
        and one.on <= bonus.on
        and one.attribute == bonus.attribute
    )


@cache
def book_cards() -> list[Card]:
    """The first rank of each of the book's feats, to start a new one from."""
    return [
        with_traits(
            replace(
                KIND.blank, name=feat.name, price=feat.prices[0], text=feat.ranks[0], modifiers=_plain_modifiers(feat)
            ),
            book=feat,
        )
        for feat in catalog.feats().values()
    ]


def _read(card: Card) -> Row:
    return {"requires": requirement_of(card)}


def _build(card: Card, row: Row) -> Card:
    price = _USUAL_PRICE if card.price is None else card.price
    return with_traits(replace(card, price=price, dots=0), book=None)


KIND = Kind(
    "Feat",
    "Learned for xp, on the Feats screen or in training.",
    Card(name="New feat", kind=FEAT, art="crown", dots=0, price=_USUAL_PRICE),
    (
        Field("price", "Price in xp", "number", str(_USUAL_PRICE), most=MAX_AMOUNT),
        Field("requires", "Needs", "pick", REQUIRES.first, REQUIRES.labels),
        TEXT,
    ),
    _read,
    _build,
)
