"""Rolling a grimoire, a potion or a magic item that nobody has identified."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.gear import enchanting, gear


def unknown_magic(sort: str) -> Asking[Card]:
    """`sort` is `Grimoires`, `Potions` or `magic`."""
    card = yield from (_magic_item() if sort == "magic" else _random_card(sort))
    return replace(card, traits={**card.traits, "unidentified": True})


def _random_card(group: str) -> Asking[Card]:
    faces = yield from questions.roll("Which one?", (4, 4), "The referee’s dice. The log will not show them.")
    return catalog.on_d44(group, faces)


def _magic_item() -> Asking[Card]:
    magics = [key for key, make in gear.makes().items() if make.magic]
    base = [card for group, cards in catalog.groups().items() if group != "Background gear" for card in cards]
    base = [card for card in base if set(gear.fitting_makes(card)) & set(magics)]
    entry = yield from questions.choose(
        "What does it look like?", (Option(c.entry, c.name, art=c.art, suggested=True) for c in base)
    )
    fitting = [key for key in gear.fitting_makes(catalog.card(entry)) if key in magics]
    face = (
        (yield from questions.die("Which magic?", len(fitting), "The referee’s die. The log will not show it."))
        if fitting[1:]
        else 1
    )
    element = (
        gear.ELEMENTS[(yield from questions.die("Which kind?", 6)) - 1] if fitting[face - 1] == "dragonscale" else ""
    )
    return enchanting.made_as(catalog.card(entry), fitting[face - 1], element)
