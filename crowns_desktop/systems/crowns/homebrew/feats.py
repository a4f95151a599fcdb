"""The form for a homebrew feat."""

from crowns_desktop.engine.content.kinds import TEXT, Field, Kind
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.model.values import MAX_AMOUNT, replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character.own_feats import MOST_BONUS, REQUIRES, ROLLS, USUAL_BONUS, terms_of
from crowns_desktop.systems.crowns.traits import with_traits

_USUAL_PRICE = 500
_WITH_A_ROLL = ("roll", *(key for key in ROLLS.labels if key != ROLLS.first))


def book_cards() -> list[Card]:
    """The first rank of each of the book's feats, to start a new one from."""
    return [
        with_traits(replace(KIND.blank, name=feat.name, price=feat.prices[0], text=feat.ranks[0]), book=feat)
        for feat in catalog.feats().values()
    ]


def _read(card: Card) -> Row:
    terms = terms_of(card)
    return {"requires": terms.requires, "roll": terms.roll, "bonus": str(terms.bonus), "when": terms.when}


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
        Field("roll", "Bonus to", "pick", ROLLS.first, ROLLS.labels),
        Field("bonus", "Bonus", "number", str(USUAL_BONUS), least=-MOST_BONUS, most=MOST_BONUS, needs=_WITH_A_ROLL),
        Field("when", "Only when", hint="Always", needs=_WITH_A_ROLL),
        TEXT,
    ),
    _read,
    _build,
)
