"""Art and gems as tiles, and finding treasure."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.content import drawings
from crowns_desktop.engine.forms import Form, ask_number
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked, replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.gear.unknown_magic import SORTS, unknown_magic
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.terms import TREASURE, type_of
from crowns_desktop.systems.crowns.trade import finds, money
from crowns_desktop.systems.crowns.traits import TRAITS, Piece, TileTraits, traits_of, with_traits

GEMS_TO_A_SLOT = 3
HOW_GEMS_JOIN = "Three gems share a slot: drop one on another."


def pieces(card: Card) -> list[Piece]:
    """A price edited by hand is shared among the pieces, in proportion."""
    found = list(traits_of(card).pieces) or [Piece(name=card.name, value=0)]
    price, weights = card.price or 0, [piece.value or 1 for piece in found]
    if price == sum(piece.value for piece in found):
        return found
    values = [price * weight // sum(weights) for weight in weights]
    values[0] += price - sum(values)
    return [replace(piece, value=value) for piece, value in zip(found, values, strict=True)]


def card_of(sort: str, held: list[Piece]) -> Card:
    gems = sort == "gems"
    text = ", ".join(f"{piece.name} ({piece.value:,})" for piece in held)
    return checked(
        Card,
        name=held[0].name if len(held) == 1 else f"{len(held)} gems",
        kind=TREASURE,
        art="gems" if gems else drawings.best_for(held[0].name, TREASURE, 1),
        dots=0,
        price=sum(piece.value for piece in held),
        text=f"{text}. {HOW_GEMS_JOIN}" if gems else "It sells for its whole worth.",
        traits=TRAITS.dump(TileTraits(type=sort, pieces=tuple(held))),
    )


def _holding(item: Item, held: list[Piece]) -> Item:
    return replace(item, marked=0).with_fields(card_of("gems", held).front())


def merge(item: Item, onto: Item) -> Item | None:
    if type_of(item) == type_of(onto) == "gems":
        together = [*pieces(onto), *pieces(item)]
        return _holding(onto, together) if len(together) <= GEMS_TO_A_SLOT else None
    return None


def as_counted(item: Item) -> Item:
    """Treasure that has no xp left to give."""
    return with_traits(item, pieces=tuple(replace(piece, counted=True) for piece in pieces(item)))


def split(play: Play, item_id: str) -> None:
    item = play.item(item_id)
    *kept, last = pieces(item)
    if not kept:
        raise Refusal("There is only one gem here.")
    play.name = f"take out {last.name}"
    play.put(_holding(item, kept))
    gem = slots.new_item(play, card_of("gems", [last]))
    if carrier := play.campaign.carrier(item.place):
        slots.stow(play, gem, carrier.id)
    else:
        slots.put_down(play, gem)


_FINDS = (
    Option("coins", "Crowns", art="coins", suggested=True),
    Option("gems", "A gem", art="gems"),
    Option("art", "A work of art", art="art-object"),
    Option("grimoires", "An unidentified grimoire", art="grimoire"),
    Option("potions", "An unidentified potion", art="potion"),
    Option("magic", "An unidentified magic item", art="light-weapon"),
)


def find(play: Play) -> Asking[None]:
    """Put treasure on the ground. Only a referee rolls for what unidentified magic really is."""
    offered = [one for one in _FINDS if play.campaign.is_referees or one.key not in SORTS]
    sort = yield from questions.choose("What is found?", offered, "It appears on the ground.")
    play.name = "find treasure"
    coins, faces = 0, tuple[int, ...]()
    if sort == "coins":
        text = "How many? They give their xp when brought home."
        coins = yield from ask_number("Crowns are found", text, "Crowns", "Put them on the ground")
        card = catalog.CROWNS
    elif sort in ("gems", "art"):
        card, faces = yield from _roll_piece(play, sort)
    else:
        card = yield from unknown_magic(next(one for one in SORTS if one == sort))
    item = drop(play, card, coins)
    worth = f"Worth {money.crowns(item.price or 0)}." if item.kind == TREASURE else ""
    play.log(f"Found: {money.crowns(coins) if coins else slots.title(play, item)}", worth, faces)


def drop(play: Play, card: Card, coins: int = 0) -> Item:
    """Lay a find on the ground. Its coins give xp if they are brought home."""
    item = slots.put_down(play, replace(slots.new_item(play, card), coins=coins))
    if coins:
        finds.add(play, coins, item.id)
    return item


def tier_values(campaign: Campaign, sort: str) -> list[int]:
    return [ruled(campaign, f"{sort} {tier + 1}") for tier in range(len(catalog.treasure()[sort]))]


def _roll_piece(play: Play, sort: str) -> Asking[tuple[Card, tuple[int, ...]]]:
    tiers, form = catalog.treasure()[sort], Form()
    values = tier_values(play.campaign, sort)

    def question() -> Question:
        names = tiers[form.pick("tier", "Worth", [f"{value:,}" for value in values])]
        return Question(
            "Which one?",
            ", ".join(f"{at} {name}" for at, name in enumerate(names, start=1)),
            (6,),
            pause=True,
            whose=REFEREE,
        )

    faces = questions.faces_of((yield from form.ask(question)))
    return card_of(sort, [Piece(name=tiers[form["tier"]][faces[0] - 1], value=values[form["tier"]])]), faces
