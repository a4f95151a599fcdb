"""Reading our own JSON. Nesting alone says who owns what, so no owner can dangle or go round in a circle."""

import base64
import hashlib
from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from crowns_desktop.exchange import limits, pictures
from crowns_desktop.exchange.campaign_json import FORMAT
from crowns_desktop.exchange.incoming import WHOLE_FRONT, Incoming, Offered, Scope, naming, quoted
from crowns_desktop.exchange.json_text import Object, as_object, take_list, titled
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
    if unknown := fields.keys() - kind.model_fields.keys():
        raise Refusal(f"The key {quoted(min(unknown))} is not part of the format.")
    return kind.checked(**fields)


def _log_line(entry: object) -> LogLine:
    line = _value(LogLine, as_object(entry, "It"))
    if len(line.title) + len(line.text) > 10 * MAX_TEXT or len(line.dice) > 1000:
        raise Refusal("It is too long.")
    return line


class _Reader:
    def __init__(self, encoded: Object) -> None:
        self._encoded = encoded
        self._digests: dict[str, str] = {}
        self._images: dict[str, bytes] = {}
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
        self._read_characters(take_list(document, "characters"), None)
        with naming("On the ground"):
            self._read_items(take_list(document, "ground"), None, GROUND)
        with naming("In storage"):
            self._read_items(take_list(document, "stored"), None)
        cards = tuple(self._card(titled("Card", number, entry), entry) for number, entry in enumerate(library, 1))
        charts, lines = [], []
        for key, rows in as_object(document.pop("tables", {}), "“tables”").items():
            with naming(f"Table {quoted(key)}"):
                charts.append(Chart.checked(id=key, rows=rows))
        for number, entry in enumerate(log, 1):
            with naming(f"Log line {number}"):
                lines.append(_log_line(entry))
        kept = tuple(record for kind in KEPT for record in self._kept(kind, take_list(document, kind.PLURAL)))
        settings = _value(Settings, {"name": "Campaign", **document, "id": SETTINGS_ID})
        return Incoming(
            scope,
            cards,
            self._images,
            settings,
            tuple(charts),
            tuple(self._characters),
            tuple(self._items),
            tuple(lines),
            kept,
        )

    def _kept(self, kind: type[Kept], entries: list[Any]) -> Iterator[Kept]:
        limits.at_most(limits.MAX_KEPT, len(entries), kind.PLURAL.replace("_", " "))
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

    def _picture(self, fields: Object, field: str) -> None:
        if (key := fields.get(field)) is None:
            return
        if not isinstance(key, str) or key not in self._encoded:
            raise Refusal(f"The {field} {quoted(key)} is missing from “images”.")
        if key not in self._digests:
            try:
                content = base64.b64decode(self._encoded[key])
            except (ValueError, TypeError) as error:
                raise Refusal(f"The {field} is damaged.") from error
            picture = pictures.as_stored(content, f"the {field}")
            self._digests[key] = hashlib.sha256(picture).hexdigest()
            self._images[self._digests[key]] = picture
        fields[field] = self._digests[key]

    def _card(self, where: str, entry: object) -> Offered:
        with naming(where):
            fields = as_object(entry, "It")
            self._identify(fields, where)
            self._picture(fields, "picture")
            card = _value(Homebrew, {**fields, "entry": ""})
            return Offered(where, Card.checked(**card.front()), WHOLE_FRONT, card.id)

    def _read_characters(self, entries: list[Any], leader: Character | None) -> None:
        for number, entry in enumerate(entries, 1):
            limits.at_most(limits.MAX_CHARACTERS, len(self._characters) + 1, "characters")
            with naming(where := titled("Follower" if leader else "Character", number, entry)):
                fields = as_object(entry, "It")
                items, followers = take_list(fields, "items"), take_list(fields, "followers")
                self._identify(fields, f"{leader and leader.id} {where}")
                self._picture(fields, "portrait")
                character = _value(Character, {**fields, "leader": leader and leader.id, "position": 0})
                if character.is_adventurer != (leader is None):
                    raise Refusal("Adventurers belong in “characters”, and every other role in their “followers”.")
                if leader and followers:
                    raise Refusal("A follower cannot have followers.")
                self._characters.append(character)
                self._read_items(items, character.id)
                self._read_characters(followers, character)

    def _read_items(self, entries: list[Any], owner: str | None, zone: str | None = None) -> None:
        for number, entry in enumerate(entries, 1):
            limits.at_most(limits.MAX_TILES, len(self._items) + 1, "tiles")
            with naming(where := titled("Tile", number, entry)):
                fields = as_object(entry, "It")
                contents = take_list(fields, "contents")
                self._identify(fields, f"{owner} {zone} {where}")
                self._picture(fields, "picture")
                place = {**as_object(fields.get("place", {}), "“place”"), "owner": owner}
                if zone or place.get("zone") == CONTENTS:
                    place["zone"] = zone or GROUND
                self._items.append(item := _value(Item, {**fields, "place": place}))
                self._read_items(contents, item.id, CONTENTS)
