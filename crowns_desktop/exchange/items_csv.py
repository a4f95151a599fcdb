"""Cards as CSV. docs/commands.md describes the columns."""

import csv
import io
from collections.abc import Mapping, Sequence

from crowns_desktop.model.item import Card

COLUMNS = ("name", "kind", "slots", "dots", "damage", "price", "text", "group")


def export(groups: Mapping[str, Sequence[Card]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for group, cards in groups.items():
        writer.writerows((c.name, c.kind, c.slots, c.dots, c.damage, c.price, c.text, group) for c in cards)
    return text.getvalue()
