"""Reading our own JSON. Nesting alone says who owns what, so no owner can dangle or go round in a circle."""

import base64
import hashlib
from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from crowns_desktop.exchange import limits, pictures
from crowns_desktop.exchange.album import Album
from crowns_desktop.exchange.campaign_json import FORMAT
from crowns_desktop.exchange.incoming import WHOLE_FRONT, Incoming, Offered, Scope, naming, quoted
from crowns_desktop.exchange.json_text import Object, as_object, count_values, take_list, titled
from crowns_desktop.model.campaign import SETTINGS_ID, Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import CONTENTS, GROUND, Card, Homebrew, Item
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.referee.kept import Kept
from crowns_desktop.model.referee.kinds import KEPT
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_NAME, MAX_TEXT, Value
from crowns_desktop.rules.library import MAX_CARDS
from crowns_desktop.rules.registry import system_named

V = TypeVar("V", bound=Value)

_MAX_DICE = 1000


def read(document: Object) -> Incoming:
    version = document.pop("format")
    if type(version) is not int or version < 1:
        raise Refusal(f"Its format is {quoted(version)}, and a Crowns Desktop export has a number there.")
    if version > FORMAT:
        raise Refusal("A newer Crowns Desktop saved it. Update the app to import it.")
    if not isinstance(system := document.get("system"), str):
        raise Refusal("It does not say which “system” it plays.")
    document["system"] = system_named(system[:MAX_NAME]).id
    return _Reader(as_object(document.pop("images", {}), "“images”")).read(document)


def _value(kind: type[V], fields: Object) -> V:
    limits.at_most(limits.MAX_RECORD_VALUES, count_values(fields), "values")
    if unknown := fields.keys() - kind.model_fields.keys():
        raise Refusal(f"The key {quoted(min(unknown))} is not part of the format.")
    return kind.checked(**fields)


def _log(entries: list[Any]) -> tuple[LogLine, ...]:
    """Years of play have many lines, so those of the usual shape take a short way."""
    lines, keys = [], LogLine.model_fields.keys()
    for number, entry in enumerate(entries, 1):
        try:
            dice = entry.get("dice", []) if type(entry) is dict and entry.keys() <= keys else None
            usual = type(dice) is list and len(dice) <= _MAX_DICE
            line = LogLine.checked(**entry) if usual else _value(LogLine, as_object(entry, "It"))
            if len(line.title) + len(line.text) + len(line.date) > 10 * MAX_TEXT or len(line.dice) > _MAX_DICE:
                raise Refusal("It is too long.")
        except Refusal as refusal:
            raise Refusal(f"Log line {number}: {refusal}") from refusal
        lines.append(line)
    return tuple(lines)


class _Reader:
    def __init__(self, encoded: Object) -> None:
        self._encoded = encoded
        self._keys: dict[str, str] = {}
        self._album = Album()
        self._ids = {SETTINGS_ID}
        self._characters: list[Character] = []
        self._items: list[Item] = []

    def read(self, document: Object) -> Incoming:
        scope: Any = document.pop("scope", "campaign")
        if scope not in get_args(Scope):
            raise Refusal(f"Its scope is {quoted(scope)}, not one of: {', '.join(get_args(Scope))}.")
        library, log = take_list(document, "library"), take_list(document, "log")
        limits.at_most(MAX_CARDS, len(library), "cards")
        limits.at_most(limits.MAX_LOG_LINES, len(log), "log lines")
        records = {kind: take_list(document, kind.PLURAL) for kind in KEPT}
        for kind, entries in records.items():
            limits.at_most(limits.MAX_KEPT, len(entries), kind.PLURAL.replace("_", " "))
        limits.at_most(limits.MAX_ALL_KEPT, sum(map(len, records.values())), "of the referee’s records")
        self._read_characters(take_list(document, "characters"), None)
        with naming("On the ground"):
            self._read_items(take_list(document, "ground"), None, GROUND)
        with naming("In storage"):
            self._read_items(take_list(document, "stored"), None)
        cards = tuple(self._card(titled("Card", number, entry), entry) for number, entry in enumerate(library, 1))
        charts = []
        for key, rows in as_object(document.pop("tables", {}), "“tables”").items():
            with naming(f"Table {quoted(key)}"):
                charts.append(_value(Chart, {"id": key, "rows": rows}))
        kept = tuple(record for kind in KEPT for record in self._kept(kind, records[kind]))
        settings = _value(Settings, {"name": "Campaign", **document, "id": SETTINGS_ID})
        characters, items = tuple(self._characters), tuple(self._items)
        incoming = Incoming(scope, cards, {}, settings, tuple(charts), characters, items, _log(log), kept)
        return self._album.develop(incoming, pictures.as_stored)

    def _kept(self, kind: type[Kept], entries: list[Any]) -> Iterator[Kept]:
        for number, entry in enumerate(entries, 1):
            with naming(where := titled(kind.TABLE.replace("_", " ").capitalize(), number, entry)):
                fields = as_object(entry, "It")
                self._identify(fields, where)
                record = _value(kind, {"position": number, **fields})
            yield record

    def _identify(self, fields: Object, where: str) -> None:
        """A record written by hand may lack an id. It gets the same one each time, so that it is not doubled."""
        key = fields.setdefault("id", hashlib.sha256(where.encode()).hexdigest()[:24])
        if not isinstance(key, str) or not 0 < len(key) <= MAX_NAME or not key.isprintable():
            raise Refusal(f"An id is text of 1 to {MAX_NAME} characters.")
        if key in self._ids:
            raise Refusal(f"The id {quoted(key)} is used twice.")
        self._ids.add(key)

    def _picture(self, fields: Object, field: str, where: str) -> None:
        if (key := fields.get(field)) is None:
            return
        if not isinstance(key, str) or key not in self._encoded:
            raise Refusal(f"The {field} {quoted(key)} is missing from “images”.")
        if key not in self._keys:
            try:
                content = base64.b64decode(self._encoded[key])
            except (ValueError, TypeError) as error:
                raise Refusal(f"The {field} is damaged.") from error
            self._keys[key] = self._album.add(where, content, f"the {field}")
        fields[field] = self._keys[key]

    def _card(self, where: str, entry: object) -> Offered:
        with naming(where):
            fields = as_object(entry, "It")
            self._identify(fields, where)
            self._picture(fields, "picture", where)
            card = _value(Homebrew, {**fields, "entry": ""})
            return Offered(where, Card.checked(**card.front()), WHOLE_FRONT, card.id)

    def _read_characters(self, entries: list[Any], leader: Character | None) -> None:
        for number, entry in enumerate(entries, 1):
            limits.at_most(limits.MAX_CHARACTERS, len(self._characters) + len(entries) - number + 1, "characters")
            with naming(where := titled("Follower" if leader else "Character", number, entry)):
                fields = as_object(entry, "It")
                items, followers = take_list(fields, "items"), take_list(fields, "followers")
                self._identify(fields, f"{leader and leader.id} {where}")
                self._picture(fields, "portrait", where)
                character = _value(Character, {**fields, "leader": leader and leader.id, "position": 0})
                if character.is_adventurer != (leader is None):
                    raise Refusal("Adventurers belong in “characters”, and every other role in their “followers”.")
                if leader and followers:
                    raise Refusal("A follower cannot have followers.")
                self._characters.append(character)
                self._read_items(items, character.id)
                self._read_characters(followers, character)

    def _read_items(self, entries: list[Any], owner: str | None, zone: str | None = None) -> None:
        limits.at_most(limits.MAX_HELD, len(entries) if owner else 0, "tiles")
        for number, entry in enumerate(entries, 1):
            limits.at_most(limits.MAX_TILES, len(self._items) + len(entries) - number + 1, "tiles")
            with naming(where := titled("Tile", number, entry)):
                fields = as_object(entry, "It")
                contents = take_list(fields, "contents")
                self._identify(fields, f"{owner} {zone} {where}")
                self._picture(fields, "picture", where)
                place = {**as_object(fields.get("place", {}), "“place”"), "owner": owner}
                if zone or place.get("zone") == CONTENTS:
                    place["zone"] = zone or GROUND
                self._items.append(item := _value(Item, {**fields, "place": place}))
                self._read_items(contents, item.id, CONTENTS)
