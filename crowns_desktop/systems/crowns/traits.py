"""What Crowns keeps in the `traits` of a card. The homebrew forms also keep `fields`, which is the engine's."""

from collections.abc import Callable
from typing import Annotated, Literal, ParamSpec, get_args

from pydantic import AfterValidator, Field, ValidationError, field_serializer, model_validator

from crowns_desktop.engine.content.kinds import Roll
from crowns_desktop.engine.state import CardTraits
from crowns_desktop.engine.traits import OrDefault, Traits
from crowns_desktop.model.item import Card
from crowns_desktop.model.memo import per_value
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Amount, Key, Line, Name, Text, Value
from crowns_desktop.systems.crowns.vocabulary.durations import HOUR
from crowns_desktop.systems.crowns.vocabulary.feat import Feat
from crowns_desktop.systems.crowns.vocabulary.formulas import read_formula

P = ParamSpec("P")

MakeKey = Literal[
    "silver", "masterwork", "angelic", "dragonscale", "flameforged", "dwarven", "elven", "faerie", "vampiric", "vorpal"
]
MAKES: tuple[MakeKey, ...] = get_args(MakeKey)
MakeOrPlain = Literal["", MakeKey]
Element = Literal["acid", "lightning", "necrotic", "poison", "fire", "frost"]
ELEMENTS: tuple[Element, ...] = get_args(Element)
Rest = Literal["short", "long", "full", "never"]
RESTS: tuple[Rest, ...] = get_args(Rest)
Outcome = Literal["effect", "strong", "miscast"]
"""How a casting goes. It is `strong` near the spell's source."""
DeedKind = Literal["damage", "heal", "inflict", "timed", "force", "raise", "blackout"]


def _read_by(parser: Callable[[str], str]) -> AfterValidator:
    def read(text: str) -> str:
        try:
            return parser(text)
        except Refusal as refusal:
            raise ValueError(f"is not valid: {str(refusal).rstrip('.')}") from refusal

    return AfterValidator(read)


Formula = Annotated[Text, _read_by(read_formula)]
Dice = Annotated[str, _read_by(Roll("heals", "heals", "dice").tidy)]


class SpellOutcome(Value):
    """What the app applies for one outcome of a spell. spells.toml explains the fields."""

    do: DeedKind
    amount: Formula = "0"
    targets: Formula = "0"
    caster: bool = False
    conditions: tuple[Text, ...] = ()
    most: Amount | None = None
    element: Key = ""
    wound_per: Amount = 0
    name: Line = ""
    area: bool = False
    instead: Line = ""


class Piece(Value):
    """A work of art, or one gem of the three that a tile can hold."""

    name: Name
    value: Amount
    counted: bool = False
    """It has given its xp."""


class TileTraits(Traits):
    type: OrDefault[Text] = ""
    """How it plays, whatever it is named: `light`, `shield`, `lantern` and so on. Other games have their own types."""
    make: MakeOrPlain = ""
    element: Literal["", Element] = ""
    """What the dragon of a dragonscale item breathed."""
    unidentified: bool = False
    stand_in: bool = False
    """It is unidentified, and what it really is stayed in the referee's campaign."""
    bought: bool = False
    """It came from a shop, so selling it gives no xp."""
    kit: bool = False
    """It came free with a follower, so it cannot be sold."""
    silver: bool = False
    """A silver holy symbol."""
    improvised: bool = False
    """A shield that wears as an improvised weapon does."""

    used: bool = False
    """It has been used in this fight."""
    unloaded: OrDefault[Annotated[int, Field(ge=0, le=2)]] = 0
    """How many main actions would reload a crossbow. In the Odd hack it is a flag."""
    alight: bool = False
    one_hand: bool = False
    """A heavy weapon in a Close Grip."""
    narrowed: bool = False
    """The grip has made its tile one slot wide."""

    lit: bool = False
    burned: Annotated[int, Field(ge=0, lt=HOUR)] = 0
    """How many turns of a light's present dot have burned."""
    shut: bool = False
    hauled: bool = False
    """It is loaded on the party's vehicles."""
    places: Amount = 0
    """The riders or caches that a vehicle carries. With 0 there is no limit."""
    pieces: tuple[Piece, ...] = ()

    effect: Text = ""
    """A spell's wording, as are `strong` and `miscast`, with its formulas in braces."""
    strong: Text = ""
    miscast: Text = ""
    source: Text = ""
    strong_if: Literal["", "bloodied", "noble"] = ""
    """A state of the caster that is itself the source."""
    recharge: Text = ""
    recharges_fully: bool = False
    does: dict[Outcome, SpellOutcome] = {}

    clears: Rest | tuple[Text, ...] = ()
    """Read it as `cures` of a potion, or as `rest` of a homebrew condition."""
    heals: Dice = ""
    most: Amount = 0
    """The most conditions that a dose clears. With 0 there is no limit."""
    turns: Amount = 0
    default: bool = False
    """What clears this condition is our default, not the book's word."""

    book: Feat | None = None
    """The book's feat that a homebrew one starts from."""

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, traits: dict[str, object]) -> dict[str, object]:
        return {key: value for key, value in traits.items() if value is not None}

    @field_serializer("pieces")
    def _whole(self, pieces: tuple[Piece, ...]) -> list[object]:
        """With their defaults, which programs that read an export expect."""
        return [piece.model_dump(mode="json") for piece in pieces]

    @property
    def cures(self) -> tuple[str, ...]:
        """The types of condition that a dose clears."""
        return () if isinstance(self.clears, str) else self.clears

    @property
    def rest(self) -> Rest | None:
        """The shortest rest that ends a homebrew condition."""
        return self.clears if isinstance(self.clears, str) else None

    def wording(self, outcome: Outcome) -> str:
        return {"effect": self.effect, "strong": self.strong, "miscast": self.miscast}[outcome]


class _StoredTraits(CardTraits[P, TileTraits]):
    """The model refuses a wrong value at import. Format 1 let some in, and their campaigns must still play."""

    def __init__(self, model: Callable[P, TileTraits]) -> None:
        super().__init__(model)
        self.of = per_value(self._usable)

    def _usable(self, card: Card) -> TileTraits:
        try:
            return self.model.model_validate(card.traits)
        except ValidationError as error:
            wrong = {one["loc"][0] for one in error.errors()}
            return self.model.model_validate({key: value for key, value in card.traits.items() if key not in wrong})


TRAITS = _StoredTraits(TileTraits)
traits_of, with_traits = TRAITS.of, TRAITS.changed
