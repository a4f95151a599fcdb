"""Tables that a campaign can rewrite: ones that our text of a game lacks, or that each setting brings for itself."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from crowns_desktop.engine.dice.notation import read_expression
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import MAX_ROWS, Chart, Row
from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import MAX_NAME

MAX_CELL = 1000


@dataclass(frozen=True)
class Column:
    """Cells are stored as text, tidied by kind. A `name` is filled and unique; a `label` cannot be edited."""

    key: str
    label: str
    kind: Literal["name", "label", "line", "text", "list", "number", "dice", "pick"] = "line"
    blank: str = ""
    """What a new row holds. A number or dice may be left empty only if this is."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """A pick's keys, each with its label. The key is what is stored, so it never changes; the label may."""
    least: int = 0
    most: int = 999

    def typed_over(self, cell: str, typed: str) -> str:
        """Tidied, with a number such as `+2` as a change to the cell, unless the number may have a sign of its own."""
        if self.kind == "number" and typed.strip() and self.least >= 0:
            typed = str(read_number(typed, int(cell or 0)))
        return self.tidy(typed)

    def tidy(self, typed: str) -> str:
        text = typed.strip() if self.kind in ("text", "list") else " ".join(typed.split())
        if len(text) > (most := MAX_NAME if self.kind == "name" else MAX_CELL):
            raise Refusal(f"“{self.label}” can be at most {most:,} characters long.")
        if not text and (self.kind == "name" or (self.blank and self.kind in ("number", "dice", "pick"))):
            raise Refusal(f"“{self.label}” cannot be empty.")
        if self.kind == "list":
            return ", ".join(split(text))
        if text and self.kind == "dice":
            return re.sub(r"\b1d", "d", read_expression(text).text.replace(" ", ""))
        if text and self.kind == "number":
            number = read_number(text)
            if not self.least <= number <= self.most:
                raise Refusal(f"“{self.label}” can be from {self.least:,} to {self.most:,}.")
            return str(number)
        return self._chosen(text) if self.kind == "pick" else text

    def _chosen(self, text: str) -> str:
        """The key of the choice that has this key, or else this label."""
        by_label = {label.casefold(): key for key, label in self.choices.items()}
        by_key = {key.casefold(): key for key in self.choices}
        if (key := (by_label | by_key).get(text.casefold())) is None:
            raise Refusal(f"“{self.label}” is one of: {', '.join(filter(None, self.choices.values()))}.")
        return key

    def shown(self, cell: str) -> str:
        return self.choices.get(cell, cell)


def figures(values: Iterable[object]) -> dict[str, str]:
    """Choices that need no wording, such as numbers and dice."""
    return {str(value): str(value) for value in values}


def split(cell: str) -> list[str]:
    """The parts of a `list` cell. Commas, semicolons and line ends divide them, but not inside brackets."""
    return [part for piece in re.split(r"[,;\n](?![^()]*\))", cell) if (part := " ".join(piece.split()))]


@dataclass(frozen=True)
class ChartSpec:
    key: str
    title: str
    about: str
    columns: tuple[Column, ...]
    defaults: tuple[Row, ...]
    ours: bool = False
    """The rows that it starts with are the app's defaults, not the game's own."""
    least_rows: int = 0
    most_rows: int = MAX_ROWS
    as_cards: bool = False
    """Too wide for a grid: edited one row at a time."""
    check: Callable[[Sequence[Row]], None] | None = None
    """Refuses rows that are each well formed but that the rules could not use."""

    def rows(self, campaign: Campaign | None) -> tuple[Row, ...]:
        chart = campaign.table(Chart).get(self.key) if campaign else None
        return chart.rows if chart else self.defaults

    def tidy(self, rows: Sequence[Row]) -> list[Row]:
        """Rows from a file, as if each cell had been typed in. What the app itself would put there passes as it is."""
        tidied = []
        for number, row in enumerate(rows, 1):
            with refusals_about(f"{self.title}, row {number}"):
                tidied.append(row | {column.key: self._tidy_cell(column, row) for column in self.columns})
        return tidied

    def _tidy_cell(self, column: Column, row: Row) -> str:
        if (cell := row.get(column.key)) is None:
            raise Refusal(f"“{column.key}” is missing.")
        if (cell and cell == column.blank) or any(cell == usual[column.key] for usual in self.defaults):
            return cell
        if column.kind == "label" and self.defaults:
            raise Refusal(f"“{column.label}” cannot be changed.")
        return column.tidy(cell)

    def check_together(self, rows: Sequence[Row]) -> None:
        """Refuse tidy rows that are too few or too many, or that do not go together."""
        if not self.least_rows <= len(rows) <= self.most_rows:
            raise Refusal(f"“{self.title}” has from {self.least_rows} to {self.most_rows} rows.")
        for key in (column.key for column in self.columns if column.kind == "name"):
            names = Counter(row[key].casefold() for row in rows)
            if twice := next((row[key] for row in rows if names[row[key].casefold()] > 1), None):
                raise Refusal(f"“{self.title}” already has “{twice}”.")
        if self.check:
            self.check(rows)

    def require_usable(self, rows: Sequence[Row]) -> None:
        """For stored rows. The rules read numbers and picks as they stand, so those must be tidy already."""
        exact = [column for column in self.columns if column.kind in ("number", "pick")]
        for row, tidied in zip(rows, self.tidy(rows), strict=True):
            if column := next((one for one in exact if row[one.key] != tidied[one.key]), None):
                raise Refusal(f"In “{self.title}”, “{column.label}” cannot be “{row[column.key]}”.")
        self.check_together(rows)
