"""Writing cards as CSV. docs/manual/formats.md describes the columns."""

import codecs
import csv
import io
import json
from collections.abc import Iterator, Mapping, Sequence

from crowns_desktop.engine.content import library
from crowns_desktop.exchange import limits
from crowns_desktop.exchange.cells import guarded
from crowns_desktop.model import format_1_bonuses
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import refusals_about
from crowns_desktop.progress import tracked

COLUMNS = (
    "name",
    "kind",
    "slots",
    "dots",
    "damage",
    "price",
    "text",
    "group",
    "width",
    "height",
    "caption",
    "art",
    "traits",
    "modifiers",
)


def export(groups: Mapping[str, Sequence[Card]]) -> str:
    return "".join(_lines(groups))


def of_library(campaign: Campaign) -> Iterator[bytes]:
    """For a file. Without the byte order mark, Excel would read UTF-8 as a Windows code page."""
    yield codecs.BOM_UTF8
    size = len(codecs.BOM_UTF8)
    for line in _lines({library.HOMEBREW: library.cards(campaign)}):
        size += len(content := line.encode())
        with refusals_about("The table could not be imported again, so export the library as JSON"):
            limits.at_most(limits.MAX_ROW_LENGTH, len(line), "characters in one row")
            limits.check_size(limits.MAX_CSV_BYTES, size)
        yield content


def _lines(groups: Mapping[str, Sequence[Card]]) -> Iterator[str]:
    """The last column is written only if a card needs it, so other tables keep the shape that programs know."""
    every = (card for cards in groups.values() for card in cards)
    # Without the column, a bonus that format 1 left among the traits would come back after it had been removed.
    needed = any(card.modifiers or format_1_bonuses.of_card(card.kind, card.traits) for card in every)
    columns = [column for column in COLUMNS if needed or column != "modifiers"]
    yield _line(columns)
    for group, cards in groups.items():
        for card in tracked(cards, "Writing the cards"):
            yield _line(_row(card, group, columns))


def _line(cells: Sequence[object]) -> str:
    csv.writer(text := io.StringIO(), lineterminator="\n").writerow(cells)
    return text.getvalue()


def _row(card: Card, group: str, columns: Sequence[str]) -> list[object]:
    traits = json.dumps(card.traits, ensure_ascii=False) if card.traits else ""
    stated = [modifier.model_dump(mode="json", exclude_defaults=True) for modifier in card.modifiers]
    modifiers = json.dumps(stated, ensure_ascii=False) if stated else ""
    values = {**card.front(), "slots": card.slots, "group": group, "traits": traits, "modifiers": modifiers}
    return [guarded(value) if isinstance(value := values[column], str) else value for column in columns]
