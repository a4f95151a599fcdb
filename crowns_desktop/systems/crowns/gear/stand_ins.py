"""What an unidentified tile shows. Its face is drawn from this, and it is all of the tile that a player is sent."""

from typing import TypeVar

from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.secrets.public import only_keys
from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.traits import traits_of

C = TypeVar("C", bound=Card)

_ALIKE = {
    "grimoire": ("Grimoire", "Useless until someone learns its power word. A temple can find it in a full rest."),
    "potion": ("Potion", "A temple can tell what it is. So can a sip."),
}
"""The kinds of which one looks like another, each with its name and its text."""
_ON_ANY_TILE = ("id", "kind", "width", "height", "dots", "marked", "coins", "place")
_HOW_IT_CAME = ("bought", "kit")
_HOW_IT_PLAYS = (
    *("type", "silver", "improvised", "used", "unloaded", "one_hand", "narrowed"),
    *("lit", "burned", "shut", "hauled"),
)


def as_shown(card: C) -> C:
    """A potion or a grimoire is only that. Other magic is the plain thing that it looks like, and plays as one."""
    if not gear.is_unknown(card) or is_stand_in(card):
        return card
    fields = {name: getattr(card, name) for name in _ON_ANY_TILE if name in type(card).model_fields}
    traits = only_keys(card.traits, _HOW_IT_CAME)
    if card.kind in _ALIKE:
        name, text = _ALIKE[card.kind]
        fields |= {"name": name, "art": card.kind, "text": text}
    else:
        plain, make = _plain(card), gear.made_of(card)
        name = plain.name if make and make.name.casefold() in card.name.casefold() else card.name
        text = f"{plain.text}\nIts magic sleeps until it is identified.".strip()
        fields |= {"name": name, "art": card.art, "damage": card.damage, "text": text}
        traits |= only_keys(card.traits, _HOW_IT_PLAYS)
    return card.from_fields({**fields, "traits": {**traits, "unidentified": True, "stand_in": True}})


def _plain(card: Card) -> Card:
    """The book's card for it, whose words tell nothing that the referee wrote."""
    cards = [one for group in catalog.groups().values() for one in group if one.kind == card.kind]
    same = (one for one in cards if one.entry == card.entry)
    alike = (one for one in cards if type_of(card) and type_of(one) == type_of(card))
    return next(same, None) or next(alike, Card(name="Item"))


def is_stand_in(card: Card) -> bool:
    return traits_of(card).stand_in and gear.is_unknown(card)


def gives_away(earlier: Item, now: Item) -> bool:
    if gear.is_unknown(earlier) or not gear.is_unknown(now) or is_stand_in(now):
        return False
    if now.kind in _ALIKE:
        return earlier.name == now.name or bool(now.entry and earlier.entry == now.entry)
    return gear.make_of(earlier) == gear.make_of(now)


def require_truth(play: Play, item: Item) -> None:
    if is_stand_in(item):
        raise Refusal(
            f"{title(play, item)} is unidentified, and only your referee knows what it is. "
            "Ask them to identify it, and to send the character again."
        )
