"""Rolling a grimoire, a potion or a magic item that nobody has identified."""

from typing import Literal, get_args

from crowns_desktop.engine import questions
from crowns_desktop.engine.questions import REFEREE, Asking, Option
from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.gear import enchanting, gear
from crowns_desktop.systems.crowns.traits import ELEMENTS, MakeKey, with_traits

Sort = Literal["grimoires", "potions", "magic"]
SORTS: tuple[Sort, ...] = get_args(Sort)


def unknown_magic(sort: Sort) -> Asking[Card]:
    card = yield from (_magic_item() if sort == "magic" else _random_card(sort))
    return with_traits(card, unidentified=True)


def _random_card(group: catalog.Group) -> Asking[Card]:
    faces = yield from questions.roll(
        "Which one?", (4, 4), "The referee’s dice. The log will not show them.", whose=REFEREE
    )
    return catalog.on_d44(group, faces)


def _magics_for(card: Card) -> list[MakeKey]:
    return [key for key in gear.fitting_makes(card) if gear.makes()[key].magic]


def _magic_item() -> Asking[Card]:
    plain = (card for group, cards in catalog.groups().items() if group != "background" for card in cards)
    options = (Option(card.entry, card.name, art=card.art, suggested=True) for card in plain if _magics_for(card))
    card = catalog.card((yield from questions.choose("What does it look like?", options)))
    magics, face = _magics_for(card), 1
    if len(magics) > 1:
        face = yield from questions.die(
            "Which magic?", len(magics), "The referee’s die. The log will not show it.", whose=REFEREE
        )
    if (make := magics[face - 1]) == "dragonscale":
        return enchanting.made_as(card, make, ELEMENTS[(yield from questions.die("Which kind?", 6, whose=REFEREE)) - 1])
    return enchanting.made_as(card, make)
