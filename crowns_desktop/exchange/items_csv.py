"""Writing cards as CSV. docs/formats.md describes the columns."""

import csv
import io
import json
from collections.abc import Mapping, Sequence

from crowns_desktop.exchange.cells import guarded
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Card
from crowns_desktop.rules import library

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
)


def export(groups: Mapping[str, Sequence[Card]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for group, cards in groups.items():
        writer.writerows(_row(card, group) for card in cards)
    return text.getvalue()


def export_library(campaign: Campaign) -> str:
    """For a file. Without the byte order mark, Excel would read UTF-8 as a Windows code page."""
    return "\N{BYTE ORDER MARK}" + export({library.HOMEBREW: library.cards(campaign)})


def _row(card: Card, group: str) -> list[object]:
    traits = json.dumps(card.traits, ensure_ascii=False) if card.traits else ""
    values = {**card.front(), "slots": card.slots, "group": group, "traits": traits}
    return [guarded(value) if isinstance(value := values[column], str) else value for column in COLUMNS]
