"""Reading the cards that Item Card Studio saves."""

import base64
import io
import re

from crowns_desktop.engine.content.library import MAX_CARDS
from crowns_desktop.exchange import cells, pictures
from crowns_desktop.exchange.incoming import ImportedCard, Incoming, naming
from crowns_desktop.exchange.limits import at_most
from crowns_desktop.exchange.readers import drawings
from crowns_desktop.exchange.readers.album import Album
from crowns_desktop.exchange.readers.json_text import Object, Stream, as_object, titled
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked, replace

_ARMOR = re.compile(r"\b(def|defen[cs]e|armou?r)\b|\ddef\b", re.IGNORECASE)
_STATED = frozenset(("name", "width", "height", "dots", "damage", "caption", "text"))


def read(stream: Stream) -> Incoming:
    """The cards are the whole file, or its `items`."""
    album = Album()
    offered: list[ImportedCard] = []
    if stream.peek() == "[":
        offered = _cards(stream, album)
    else:
        for key in stream.members():
            if key == "items":
                offered = _cards(stream, album)
            else:
                stream.value()
    stream.end()
    return album.develop(
        Incoming(cards=tuple(offered)), lambda content, name: pictures.read_tile_picture(io.BytesIO(content), name)
    )


def _cards(stream: Stream, album: Album) -> list[ImportedCard]:
    offered = []
    for number, entry in enumerate(stream.entries("items"), 1):
        at_most(MAX_CARDS, number, "cards")
        with naming(where := titled("Card", number, entry)):
            offered.append(_offered(where, as_object(entry, "It"), album))
    return offered


def _text(entry: Object, key: str) -> str:
    if isinstance(value := entry.get(key), dict | list):
        raise Refusal(f"“{key}” must be text.")
    return "" if value is None else str(value).strip()


def _count(entry: Object, key: str, usual: int) -> int:
    return cells.number(text, key, ".,") if (text := _text(entry, key)) else usual


def _kind(entry: Object) -> str:
    damage = _text(entry, "damage")
    if _text(entry, "star").casefold() in ("true", "1"):
        return "grimoire"
    if _text(entry, "clearDetail"):
        return CONDITION
    if _ARMOR.search(damage):
        return "armor"
    return "weapon" if cells.is_dice(damage) else "gear"


def _offered(where: str, entry: Object, album: Album) -> ImportedCard:
    kind, clears, address = _kind(entry), _text(entry, "clearDetail"), _text(entry, "imageUrl")
    card = checked(
        Card,
        name=_text(entry, "name"),
        kind=kind,
        width=_count(entry, "width", 1),
        height=_count(entry, "height", 1),
        dots=_count(entry, "usage", 0),
        damage=cells.damage(_text(entry, "damage")),
        caption=_text(entry, "classDetail"),
        text=f"{_text(entry, 'mechanicDetail')} {clears and f'Clears: {clears}'}".strip(),
    )
    card = replace(card, art=drawings.named(_text(entry, "image")) or drawings.fitting(card.name, kind, card.slots))
    stated = _STATED if kind == "gear" else _STATED | {"kind"}
    if not address.casefold().startswith("data:"):
        return ImportedCard(
            where, card, stated, note="Its picture is on the web, and was left there" if address else ""
        )
    try:
        content = base64.b64decode(address.partition(",")[2])
    except ValueError as error:
        raise Refusal("Its picture is damaged.") from error
    return ImportedCard(where, replace(card, picture=album.add(where, content, "its picture")), stated | {"picture"})
