"""What an import does to each thing in the file, for the preview and the command's output."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card

Verdict = Literal["added", "updated", "removed", "skipped"]
VERDICTS: tuple[Verdict, ...] = ("added", "updated", "removed", "skipped")


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    name: str
    note: str = ""
    subject: Card | Character | None = None


def summary(outcomes: Iterable[Outcome]) -> str:
    """Such as `4 added, 1 skipped`."""
    counts = Counter(outcome.verdict for outcome in outcomes)
    return ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if counts[verdict]) or "nothing in it"


def as_text(outcomes: Sequence[Outcome]) -> str:
    lines = (f"{one.verdict:8} {one.name}{f' ({one.note})' if one.note else ''}\n" for one in outcomes)
    return f"{''.join(lines)}{summary(outcomes).capitalize()}.\n"
