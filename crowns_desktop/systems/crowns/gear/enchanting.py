"""Making an item silver, masterwork or magic, and hiding or learning what it is."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.gear import gear


def can_be_secret(card: Card) -> bool:
    return card.kind in ("grimoire", "potion") or gear.is_magic(card)


def made_as(card: Card, make: str, element: str = "") -> Card:
    """A card of one make, or with an empty `make`, plain again."""
    if make and make not in gear.fitting_makes(card):
        raise Refusal(f"{card.name} cannot be {gear.makes()[make].name.lower()}.")
    kept = {
        key: value for key, value in card.traits.items() if key not in ("make", "element", "alight", "unidentified")
    }
    return replace(
        card, traits={**kept, **{key: value for key, value in (("make", make), ("element", element)) if value}}
    )


def ask_element(make: str) -> Asking[str]:
    if make != "dragonscale":
        return ""
    colours = ("Black", "Blue", "Dracolich", "Green", "Red", "White")
    options = (
        Option(element, colour, f"Immune to {element}", suggested=True)
        for colour, element in zip(colours, gear.ELEMENTS, strict=True)
    )
    return (yield from questions.choose("Which dragon’s scales?", options))


def remake(play: Play, item_id: str, make: str) -> Asking[None]:
    item = play.item(item_id)
    element = yield from ask_element(make)
    play.name = f"change {title(play, item)}"
    play.put(replace(item, traits=made_as(item, make, element).traits))


def conceal(play: Play, item_id: str) -> None:
    item = play.item(item_id)
    if not can_be_secret(item):
        raise Refusal(f"{title(play, item)} has no secret to keep.")
    play.name = "make a tile unidentified"
    play.put(item.with_traits(unidentified=True))


def identify(play: Play, item_id: str) -> None:
    item = play.item(item_id)
    known = play.put(item.with_traits(unidentified=None))
    play.name = f"identify {title(play, item)}"
    play.log(f"{title(play, item)} is identified", f"It is {title(play, known)}.")
