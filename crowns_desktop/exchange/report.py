"""What an import does to each thing in the file, for the preview and the command's output."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card

Result = Literal["added", "updated", "removed", "skipped"]
RESULTS: tuple[Result, ...] = ("added", "updated", "removed", "skipped")


@dataclass(frozen=True)
class ReportLine:
    result: Result
    name: str
    note: str = ""
    subject: Card | Character | None = None


def summary(report: Iterable[ReportLine]) -> str:
    """Such as `4 added, 1 skipped`."""
    counts = Counter(line.result for line in report)
    return ", ".join(f"{counts[result]:,} {result}" for result in RESULTS if counts[result]) or "nothing in it"


def as_text(report: Sequence[ReportLine]) -> str:
    lines = (f"{line.result:8} {line.name}{f' ({line.note})' if line.note else ''}\n" for line in report)
    return f"{''.join(lines)}{summary(report).capitalize()}.\n"
