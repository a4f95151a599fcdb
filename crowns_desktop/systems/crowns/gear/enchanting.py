"""Making an item silver, masterwork or magic, and hiding or learning what it is."""

from typing import Literal, TypeVar

from crowns_desktop.engine import questions
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.gear import gear, stand_ins
from crowns_desktop.systems.crowns.traits import Element, MakeOrPlain, with_traits

C = TypeVar("C", bound=Card)

_DRAGONS: dict[Element, str] = {
    "acid": "Black",
    "lightning": "Blue",
    "necrotic": "Dracolich",
    "poison": "Green",
    "fire": "Red",
    "frost": "White",
}


def can_be_secret(card: Card) -> bool:
    return card.kind in ("grimoire", "potion") or gear.is_magic(card)


def made_as(card: C, make: MakeOrPlain, element: Literal["", Element] = "") -> C:
    """A card of one make, or with an empty `make`, plain again."""
    if make and make not in gear.fitting_makes(card):
        raise Refusal(f"{card.name} cannot be {gear.makes()[make].name.lower()}.")
    return with_traits(card, make=make, element=element, alight=False, unidentified=False)


def _ask_element() -> Asking[Element]:
    options = (Option(key, dragon, f"Immune to {key}", suggested=True) for key, dragon in _DRAGONS.items())
    chosen = yield from questions.choose("Which dragon’s scales?", options)
    return next(element for element in _DRAGONS if element == chosen)


def remake(play: Play, item_id: str, make: MakeOrPlain) -> Asking[None]:
    item = play.item(item_id)
    made = made_as(item, make, (yield from _ask_element()) if make == "dragonscale" else "")
    play.name = f"change {title(play, item)}"
    play.put(made)


def conceal(play: Play, item_id: str) -> None:
    item = play.item(item_id)
    if not can_be_secret(item):
        raise Refusal(f"{title(play, item)} has no secret to keep.")
    play.name = "make a tile unidentified"
    play.put(with_traits(item, unidentified=True))


def peek(play: Play, item_id: str) -> None:
    """For the referee's eye. Nothing changes, and nothing is logged."""
    item = play.item(item_id)
    stand_ins.require_truth(play, item)
    play.notices.append(f"In truth it is {title(play, with_traits(item, unidentified=False))}.")


def identify(play: Play, item_id: str) -> None:
    item = play.item(item_id)
    stand_ins.require_truth(play, item)
    known = play.put(with_traits(item, unidentified=False))
    play.name = f"identify {title(play, item)}"
    play.tell(f"{title(play, item)} is identified", f"It is {title(play, known)}.", mark="discovery")
