"""Reading cards from CSV, as spreadsheets save it."""

import csv
import re
import string
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice
from typing import Self, TextIO

from crowns_desktop import progress
from crowns_desktop.engine.content import drawings
from crowns_desktop.engine.content.library import MAX_CARDS
from crowns_desktop.exchange import cells
from crowns_desktop.exchange.limits import MAX_COLUMNS, MAX_CSV_ROWS, MAX_ROW_LENGTH, at_most, check_traits
from crowns_desktop.exchange.parsed_file import READING, AwaitingRules, ImportedCard, ParsedFile
from crowns_desktop.exchange.readers import json_stream
from crowns_desktop.exchange.writers.items_csv import COLUMNS
from crowns_desktop.model import format_1_bonuses
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import CONDITION, FEAT, Card
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import quoted
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.rule_system import RuleSystem

_HEADER_WITHIN = 50
_DECIMAL_MARKS = {",": ".", ";": ",", "\t": ".,"}
_TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum):?", re.IGNORECASE)
_KINDS = ("weapon", "armor", "gear", "grimoire", "potion", "treasure", CONDITION, FEAT)
_OTHER_HEADINGS = {
    "item": "name",
    "itemname": "name",
    "type": "kind",
    "slot": "slots",
    "usage": "dots",
    "uses": "dots",
    "cost": "price",
    "description": "text",
}


class _Lines:
    """A table's lines, read as they are needed. No row may be too long, however many lines it has."""

    def __init__(self, text: TextIO, size: int) -> None:
        self._text, self._size = text, size
        self._read = self._in_row = 0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        if not (line := self._text.readline(MAX_ROW_LENGTH + 1)):
            raise StopIteration
        self._read, self._in_row = self._read + len(line), self._in_row + len(line)
        at_most(MAX_ROW_LENGTH, self._in_row, "characters in one row")
        return line

    def end_row(self) -> None:
        self._in_row = 0
        progress.report(READING, self._read / self._size)

    def first(self, count: int) -> Iterator[str]:
        for line in islice(self, count):
            self.end_row()
            yield line


def read(text: TextIO, size: int, caution: str) -> AwaitingRules:
    csv.field_size_limit(MAX_ROW_LENGTH)
    lines = _Lines(text, size)
    start, delimiter, header = _find_header(top := list(lines.first(_HEADER_WITHIN)))
    if twice := next((column for column in COLUMNS if header.count(column) > 1), None):
        raise Refusal(f"Line {start + 1}: Two columns give the {twice}. Remove or rename one.")
    found = ((where, row) for where, row in _rows(top, lines, start + 1, delimiter) if not _repeats(header, row))
    rows = list(islice(found, MAX_CARDS + 1))
    at_most(MAX_CARDS, len(rows), "rows")
    # A list of items is often shared between games, so any of their coins may follow a price.
    coins = [
        (one.inventory.coin_mark, one.inventory.coin_name, one.inventory.coin_name.removesuffix("s"))
        for one in SYSTEMS.values()
    ]
    units = (*(word for words in coins for word in words), "xp")
    rows_read: list[ImportedCard | tuple[str, dict[str, str]]] = []
    mark, warning = _DECIMAL_MARKS[delimiter], ""
    for where, row in progress.tracked(rows, "Reading the rows"):
        with refusals_about(where):
            if any(cell.strip() for cell in row[len(header) :]):
                raise Refusal(
                    f"It has more cells than the header. Put quotes around any text with {delimiter!r} in it."
                )
            given = {column: cells.unguarded(cell) for column, cell in zip(header, row, strict=False)}
            if _TOTAL.fullmatch(given.get("name", "")) and not given.get("kind"):
                warning = f"{where} looks like a total, and was left out. If it is an item, give it a kind."
            elif any(given.get(column) for column in COLUMNS):
                usual = given.get("kind", "").casefold() in ("", *_KINDS)
                rows_read.append(_card(where, given, mark, set(_KINDS), units) if usual else (where, given))

    def finish(system: RuleSystem, campaign: Campaign | None = None) -> ParsedFile:
        kinds = {*_KINDS, *(card.kind for cards in system.content.catalog(None).values() for card in cards)}
        cards = []
        for one in rows_read:
            if isinstance(one, tuple):
                with refusals_about(one[0]):
                    one = _card(*one, mark, kinds, units)
            cards.append(one)
        return ParsedFile(cards=tuple(cards), warning=f"{caution} {warning}".strip())

    return finish


@lru_cache(maxsize=2 * MAX_COLUMNS)
def _column(heading: str) -> str:
    word = re.sub(r"\([^()]*\)|[\W_]", "", heading.casefold())
    return _OTHER_HEADINGS.get(word, word)


def _repeats(header: list[str], row: list[str]) -> bool:
    return len(row) == len(header) and all(map(str.__eq__, header, map(_column, row)))


def _find_header(lines: list[str]) -> tuple[int, str, list[str]]:
    """Of the first lines, split each way, the one that names most of our columns."""
    found = []
    for at, line in enumerate(lines):
        for delimiter in _DECIMAL_MARKS:
            headings = next(csv.reader([line[:20_000]], delimiter=delimiter, skipinitialspace=True), [])
            header = [_column(heading) for heading in headings[:MAX_COLUMNS]]
            if "name" in header:
                found.append((len(set(header) & set(COLUMNS)), -at, len(header), delimiter, header))
    if not found:
        raise Refusal(
            "It is neither JSON, which begins with a brace, nor a table of items. "
            "A table needs a header row with a “name” column, and commas, semicolons or tabs between its cells."
        )
    _, minus_at, _, delimiter, header = max(found, key=lambda one: one[:3])
    return -minus_at, delimiter, header


def _rows(top: list[str], rest: _Lines, start: int, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    """Each row that is neither blank nor a ruled line, with the line on which it begins."""
    reader = csv.reader(chain(top[start:], rest), delimiter=delimiter, skipinitialspace=True, strict=True)
    where = f"Line {start + 1}"
    try:
        for number, row in enumerate(reader, start + 1):
            rest.end_row()
            at_most(MAX_CSV_ROWS, number, "rows, counting blank ones")
            with refusals_about(where):
                at_most(MAX_COLUMNS, len(row), "cells")
            if "".join(row).strip(f"{string.whitespace}\N{NO-BREAK SPACE}-=_`"):
                yield where, row
            where = f"Line {start + reader.line_num + 1}"
    except csv.Error as error:
        raise Refusal(f"{where}: A quoted cell is not closed where it should be ({error}).") from error


def _card(where: str, given: Mapping[str, str], mark: str, kinds: set[str], units: tuple[str, ...]) -> ImportedCard:
    fields: dict[str, object] = {key: given[key] for key in ("text", "caption") if key in given}
    fields["name"] = unicodedata.normalize("NFC", given.get("name", ""))
    filled = {key: cell for key, cell in given.items() if not cells.is_nothing(cell)}
    counts: dict[str, int] = {
        key: cells.number(filled[key], key, mark) for key in ("slots", "dots", "width", "height") if key in filled
    }
    if "damage" in given:
        fields["damage"] = cells.damage(given["damage"])
    if "price" in given:
        price = filled.get("price", "")
        price = "0" if price.casefold() == "free" else price
        fields["price"] = cells.number(price, "price", mark, units) if price else None
    if "kind" in filled:
        fields["kind"] = cells.kind(filled["kind"], kinds)
    if "art" in filled:
        fields["art"] = filled["art"]
    if "traits" in filled:
        with refusals_about(f"The traits {quoted(filled['traits'])}"):
            check_traits(traits := json_stream.parse(filled["traits"]))
            fields["traits"] = json_stream.as_object(traits, "They")
    kind = str(fields.get("kind", "weapon" if cells.is_dice(given.get("damage", "")) else "gear"))
    # A spreadsheet may have a column of its own by this name, in words, which is ignored as any other is.
    if filled.get("modifiers", "").startswith("["):
        with refusals_about(f"The modifiers {quoted(filled['modifiers'])}"):
            fields["modifiers"] = json_stream.parse(filled["modifiers"])
    elif "modifiers" in given and "modifiers" not in filled:
        fields["modifiers"] = ()
    elif former := format_1_bonuses.of_card(kind, fields.get("traits")):
        fields["modifiers"] = former
    width, height = _size(counts)
    guessed = {"kind": kind, "dots": counts.get("dots", 0 if kind in (CONDITION, FEAT) else 3)}
    card = Card.from_fields({**guessed, **fields, "width": width, "height": height})
    if "art" not in fields:
        card = replace(card, art=drawings.best_for(card.name, kind, card.slots))
    shaped = ("width", "height") if counts.keys() & {"width", "height"} else ()
    return ImportedCard(where, card, frozenset((*fields, *counts, *shaped)))


def _size(counts: Mapping[str, int]) -> tuple[int, int]:
    slots = counts.get("slots")
    if not counts.keys() & {"width", "height"}:
        return cells.shape(1 if slots is None else slots)
    width = counts.get("width", (slots or 0) // (counts.get("height") or 1) or 1)
    height = counts.get("height", (slots or 0) // (width or 1) or 1)
    if slots is not None and slots != width * height:
        raise Refusal(f"A tile {width} wide and {height} high does not take {slots} slots. Clear the width and height.")
    return width, height
