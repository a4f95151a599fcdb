"""Tables that a campaign can rewrite: ones that our text of a game lacks, or that each setting brings for itself."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from crowns_desktop.engine.dice.notation import read_expression
from crowns_desktop.engine.naming import numbered
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import MAX_ROWS, Chart, Row
from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_NAME, checked, replace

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
    subtracted: bool = False
    """The number is taken off something, so it means the same with a minus as without."""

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
            number = abs(read_number(text)) if self.subtracted else read_number(text)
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


def store_rows(play: Play, spec: ChartSpec, rows: Sequence[Row]) -> None:
    """Replace a whole table with rows whose cells are already tidy."""
    if not spec.least_rows <= len(rows) <= spec.most_rows:
        raise Refusal(f"“{spec.title}” has from {spec.least_rows} to {spec.most_rows} rows.")
    for column in (column for column in spec.columns if column.kind == "name"):
        names = [row[column.key].casefold() for row in rows]
        if twice := next((row[column.key] for row in rows if names.count(row[column.key].casefold()) > 1), None):
            raise Refusal(f"“{spec.title}” already has “{twice}”.")
    if spec.check:
        spec.check(rows)
    before = play.campaign
    if tuple(rows) != spec.defaults:
        play.put(checked(Chart, id=spec.key, rows=tuple(rows)))
    elif stored := play.campaign.table(Chart).get(spec.key):
        play.remove(stored)
    play.system.follow_house_rules(play, before)


def _editing(play: Play, key: str, at: int = 0) -> tuple[ChartSpec, list[Row]]:
    spec = play.system.charts()[key]
    play.name = f"edit {spec.title}"
    rows = list(spec.rows(play.campaign))
    if at and not 0 <= at < len(rows):
        raise Refusal("That row is no longer there.")
    return spec, rows


def set_cell(play: Play, key: str, at: int, column_key: str, typed: str) -> None:
    spec, rows = _editing(play, key, at)
    column = next(column for column in spec.columns if column.key == column_key)
    if column.kind == "label" or not rows:
        raise Refusal(f"“{column.label}” cannot be changed.")
    rows[at] = {**rows[at], column_key: column.tidy(typed)}
    store_rows(play, spec, rows)


def add_row(play: Play, key: str) -> None:
    spec, rows = _editing(play, key)
    row = {column.key: column.blank for column in spec.columns}
    for column in (column for column in spec.columns if column.kind == "name"):
        row[column.key] = numbered(column.blank or "New", (other[column.key] for other in rows))
    store_rows(play, spec, [*rows, row])


def remove_row(play: Play, key: str, at: int) -> None:
    spec, rows = _editing(play, key, at)
    store_rows(play, spec, rows[:at] + rows[at + 1 :])


def reset(play: Play, key: str) -> None:
    spec, _ = _editing(play, key)
    play.name = f"reset {spec.title}"
    store_rows(play, spec, spec.defaults)


def copy_from(play: Play, other: Campaign) -> None:
    """Take the tables and house rules that another campaign of the same game has changed."""
    name, settings = other.settings.name, play.campaign.settings
    charts: Mapping[str, Chart] = other.table(Chart)
    if other.settings.system != settings.system:
        raise Refusal(f"{name} does not play {play.system.name}.")
    if not (charts or other.settings.house_rules):
        raise Refusal(f"{name} has changed no table or house rule.")
    before = play.campaign
    play.put(replace(settings, house_rules={**settings.house_rules, **other.settings.house_rules}))
    for chart in charts.values():
        play.put(chart)
    play.system.follow_house_rules(play, before)
    play.name = f"copy the tables of {name}"
    titles = [play.system.charts()[key].title for key in charts]
    if other.settings.house_rules:
        titles.append("House rules")
    play.notify(f"Copied from {name}", f"{', '.join(titles)}.")
