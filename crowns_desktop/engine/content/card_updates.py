"""Bringing the tiles that were made from a library's card up to date with it."""

from crowns_desktop.engine.content import library
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Card, Homebrew, Item
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted


def _updated(system: Rules, campaign: Campaign, item: Item, card: Homebrew) -> Item:
    """It keeps the traits that play has given it, such as being lit or unidentified."""
    kind = library.kind_of(system, card)
    front = kind.made(replace(Card.from_fields(card.front()), traits=item.traits | card.traits), kind.values(card))
    traits = {key: value for key, value in front.traits.items() if key in item.traits or key in card.traits}
    fields = {**card.front(), "traits": traits, "marked": min(item.marked, card.dots)}
    return system.inventory.reshape(campaign, item.with_fields(fields))


def outdated(system: Rules, campaign: Campaign, card: Homebrew) -> list[Item]:
    """The tiles made from a card that no longer say what it does."""
    made = (item for item in campaign.items.values() if item.entry == card.id and item.front() != card.front())
    return [item for item in made if item != _updated(system, campaign, item, card)]


def update_tiles(play: Play, card_id: str) -> None:
    """Each keeps its marks and, if it still fits there, its place."""
    card = library.card_of(play, card_id)
    stale = outdated(play.system, play.campaign, card)
    for item in stale:
        tiles.rewrite(play, item.id, _updated(play.system, play.campaign, play.item(item.id), card).front())
    play.name = f"update {counted(len(stale), 'tile')} from the library"
