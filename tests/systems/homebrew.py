"""Making cards as the Library does."""

from crowns_desktop.engine.content import library
from crowns_desktop.model.modifier import Modifier


def make(game, label, name, *modifiers, **typed):
    """A new card of the kind so labelled. Returns the id."""
    (kind,) = [kind for kind in game.system.content.card_kinds() if kind.label == label]
    before = set(library.table(game.campaign))
    game.do(library.create, kind.blank)
    (key,) = library.table(game.campaign).keys() - before
    for field, text in {"name": name, **typed}.items():
        game.do(library.set_field, key, field, text)
    if modifiers:
        game.do(library.set_modifiers, key, modifiers)
    return key


def give(game, card_id, who):
    """Returns the new tile's id."""
    before = set(game.campaign.items)
    game.do(library.give, card_id, who)
    (key,) = game.campaign.items.keys() - before
    return key


def moves(amount, *tags, attribute="", **more):
    return Modifier(on=frozenset(tags), attribute=attribute, amount=amount, **more)
