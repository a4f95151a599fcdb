"""Reading the cards that Item Card Studio saves."""

import base64
import io
import re

from crowns_desktop import pictures
from crowns_desktop.engine.content import drawings
from crowns_desktop.engine.content.library import MAX_CARDS
from crowns_desktop.exchange import cells
from crowns_desktop.exchange.limits import at_most
from crowns_desktop.exchange.parsed_file import ImportedCard, ParsedFile
from crowns_desktop.exchange.readers.file_pictures import FilePictures
from crowns_desktop.exchange.readers.json_stream import JsonStream, Object, as_object, place_in_list
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import checked, replace

_ARMOR = re.compile(r"\b(def|defen[cs]e|armou?r)\b|\ddef\b", re.IGNORECASE)
_STATED = frozenset(("name", "width", "height", "dots", "damage", "caption", "text"))


def read(stream: JsonStream) -> ParsedFile:
    """The cards are the whole file, or its `items`."""
    file_pictures = FilePictures()
    cards: list[ImportedCard] = []
    if stream.peek() == "[":
        cards = _read_cards(stream, file_pictures)
    else:
        for key in stream.members():
            if key == "items":
                cards = _read_cards(stream, file_pictures)
            else:
                stream.value()
    stream.end()
    return file_pictures.convert_all(
        ParsedFile(cards=tuple(cards)),
        lambda content, name, side: pictures.read_tile_picture(io.BytesIO(content), name, side),
    )


def _read_cards(stream: JsonStream, file_pictures: FilePictures) -> list[ImportedCard]:
    cards = []
    for number, entry in enumerate(stream.entries("items"), 1):
        at_most(MAX_CARDS, number, "cards")
        with refusals_about(where := place_in_list("Card", number, entry)):
            cards.append(_card(where, as_object(entry, "It"), file_pictures))
    return cards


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


def _card(where: str, entry: Object, file_pictures: FilePictures) -> ImportedCard:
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
    card = replace(card, art=drawings.named(_text(entry, "image")) or drawings.best_for(card.name, kind, card.slots))
    stated = _STATED if kind == "gear" else _STATED | {"kind"}
    if not address.casefold().startswith("data:"):
        return ImportedCard(
            where, card, stated, note="Its picture is on the web, and was left there" if address else ""
        )
    try:
        content = base64.b64decode(address.partition(",")[2])
    except ValueError as error:
        raise Refusal("Its picture is damaged.") from error
    return ImportedCard(
        where, replace(card, picture=file_pictures.add(where, content, "its picture")), stated | {"picture"}
    )
