"""A campaign's own cards. A tile is a copy, so changing or removing a card does not by itself change those in play."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from crowns_desktop.engine.content import drawings, kinds
from crowns_desktop.engine.content.kinds import Kind
from crowns_desktop.engine.naming import numbered
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.folding import alphabetical
from crowns_desktop.model.item import FEAT, Card, Homebrew, Item
from crowns_desktop.model.modifier import Modifier
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace

HOMEBREW = "Homebrew"
LOOT = "Loot"
MAX_CARDS = 5000


def cards(campaign: Campaign) -> list[Homebrew]:
    return sorted(campaign.table(Homebrew).values(), key=lambda card: (alphabetical(card.name), card.id))


def used_by(campaign: Campaign, characters: Iterable[Character], tiles: Iterable[Item]) -> list[Homebrew]:
    """The cards that these tiles were made from, and those that these characters have learned."""
    entries, extras = {item.entry for item in tiles}, json.dumps([one.extras for one in characters])
    return [
        card
        for card in cards(campaign)
        if card.id in entries or card.id in extras or (card.kind == FEAT and json.dumps(card.name) in extras)
    ]


def catalog(system: Rules, campaign: Campaign | None) -> Mapping[str, Sequence[Card]]:
    """Everything that can become a tile: the campaign's own cards, then the system's."""
    own = [card for card in cards(campaign) if card.kind != FEAT] if campaign else []
    return {**({HOMEBREW: own} if own else {}), **built_in(system, campaign)}


def built_in(system: Rules, campaign: Campaign | None) -> Mapping[str, Sequence[Card]]:
    """The system's cards, then the loot for which it has no card of its own."""
    groups = system.content.catalog(campaign)
    taken = {card.name.casefold() for group in groups.values() for card in group}
    loot = _loot(system.content.card_kinds()[0].blank.dots)
    return {**groups, LOOT: [card for card in loot if card.name.casefold() not in taken]}


@cache
def _loot(dots: int) -> tuple[Card, ...]:
    return tuple(Card(entry=f"loot-{art}", name=art.capitalize(), art=art, dots=dots) for art in drawings.loot())


def shelve(play: Play, new: Iterable[Card]) -> list[Homebrew]:
    """Add cards to the library, each made playable by the rule system."""
    adopted = [play.system.content.adopt(card) for card in new]
    if len(play.campaign.table(Homebrew)) + len(adopted) > MAX_CARDS:
        raise Refusal(f"A library holds at most {MAX_CARDS:,} cards.")
    shelved = []
    for card in adopted:
        key = play.new_id()
        shelved.append(play.put(Homebrew.from_fields({**card.front(), "id": key, "entry": key})))
    return shelved


def table(campaign: Campaign) -> Mapping[str, Homebrew]:
    return campaign.table(Homebrew)


def kind_of(system: Rules, card: Card) -> Kind:
    return kinds.kind_of(system.content.card_kinds(), card) or system.content.card_kinds()[0]


def models(system: Rules, campaign: Campaign) -> Mapping[str, Sequence[Card]]:
    """The built-in cards that a new one can start from."""
    groups = {**built_in(system, campaign), "Feats": system.content.feats_to_copy()}
    return {
        name: [card for card in group if kinds.kind_of(system.content.card_kinds(), card)]
        for name, group in groups.items()
    }


def card_of(play: Play, card_id: str) -> Homebrew:
    if (card := table(play.campaign).get(card_id)) is None:
        raise Refusal("That card is no longer in the library.")
    return card


def create(play: Play, model: Card) -> None:
    """Add a copy of a blank card, a built-in one or one of the library's, under a name that the library lacks."""
    name = numbered(model.name, (card.name for card in table(play.campaign).values()))
    (card,) = shelve(play, [replace(model, name=name)])
    play.name = f"make {card.name}"


def set_field(play: Play, card_id: str, key: str, typed: str) -> None:
    card = card_of(play, card_id)
    play.name = f"edit {card.name}"
    if key == kinds.NAME.key:
        renamed = drawings.drawn(replace(card, name=kinds.NAME.tidy(typed)))
        play.put(card.with_fields(play.system.content.adopt(renamed).front()))
        return
    kind = kind_of(play.system, card)
    edited = kind.edited(card, key, typed)
    next(field for field in kind.fields if field.key == key).vet(play.campaign, kind.values(edited)[key])
    play.put(card.with_fields(edited.front()))


def set_modifiers(play: Play, card_id: str, modifiers: tuple[Modifier, ...]) -> None:
    card = card_of(play, card_id)
    play.name = f"edit {card.name}"
    play.put(card.with_fields(play.system.content.adopt(replace(card, modifiers=modifiers)).front()))


def set_art(play: Play, card_id: str, art: str) -> None:
    card = card_of(play, card_id)
    play.name = f"change the picture on {card.name}"
    play.put(replace(card, art=art, picture=None))


def set_picture(play: Play, card_id: str, image: bytes) -> None:
    """Put the user's own picture on a card of the library, or on a tile in play."""
    card = play.campaign.items.get(card_id) or card_of(play, card_id)
    play.name = f"change the picture on {play.system.inventory.appearance(card).title}"
    play.put(replace(card, picture=play.keep_image(image)))


def remove(play: Play, card_id: str) -> None:
    card = card_of(play, card_id)
    play.name = f"remove {card.name} from the library"
    play.remove(card)


def give(play: Play, card_id: str, who: str) -> Asking[None]:
    yield from play.system.add_card(play, card_of(play, card_id), who, None)
