"""Changing a campaign's tables."""

from collections.abc import Mapping, Sequence

from crowns_desktop.engine.content.charts import ChartSpec
from crowns_desktop.engine.naming import numbered
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Chart, Row
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked, replace


def store_rows(play: Play, spec: ChartSpec, rows: Sequence[Row]) -> None:
    """Replace a whole table with rows whose cells are already tidy."""
    spec.check_together(rows)
    before = play.campaign
    if tuple(rows) != spec.defaults:
        play.put(checked(Chart, id=spec.key, rows=tuple(rows)))
    elif stored := play.campaign.table(Chart).get(spec.key):
        play.remove(stored)
    play.system.follow_house_rules(play, before)


def _editing(play: Play, key: str, at: int = 0) -> tuple[ChartSpec, list[Row]]:
    spec = play.system.content.charts()[key]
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
    rows[at] = {**rows[at], column_key: column.typed_over(rows[at].get(column_key, ""), typed)}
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
    titles = [play.system.content.charts()[key].title for key in charts]
    if other.settings.house_rules:
        titles.append("House rules")
    play.notify(f"Copied from {name}", f"{', '.join(titles)}.")
