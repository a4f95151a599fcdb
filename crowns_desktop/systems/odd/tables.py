"""The three tables that each setting brings for itself. They start as the text's examples."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import crowns_resources
from crowns_desktop.engine.content.charts import ChartSpec, Column
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.odd.equipment_cells import MAX_ARMOR, Kit, read_cell
from crowns_desktop.systems.odd.terms import PLAIN, SYSTEM

_FIRST_ROW = 9
_NEED_A_DIE = ("Wolf talisman", "Akashic records", "Enchanted spear", "Lightning spear")


def _check_equipment(rows: Sequence[Row]) -> None:
    for row in rows:
        for hp in range(1, 7):
            read_cell(row[str(hp)])


@cache
def equipment() -> ChartSpec:
    return ChartSpec(
        "equipment",
        "Starting equipment",
        "A row for the highest score, a column for HP. Put commas between items, as in: Saber (d6), Arcanum, "
        "3 Bombs (2d12), Armor (2), 10 Schillings. A weapon of your own can say how it is used: Rifle (d8 firearm).",
        (Column("score", "Score", "label"), *(Column(str(hp), f"{hp} HP", "list") for hp in range(1, 7))),
        tuple(
            {"score": row["score"], **{str(hp): cell for hp, cell in enumerate(row["cells"], 1)}}
            for row in crowns_resources.table(SYSTEM, "equipment")["rows"]
        ),
        least_rows=10,
        most_rows=10,
        check=_check_equipment,
    )


def kit_for(campaign: Campaign, highest: int, hp: int) -> Kit:
    return read_cell(equipment().rows(campaign)[max(0, highest - _FIRST_ROW)][str(hp)])


@cache
def known_arcana() -> dict[str, dict[str, Any]]:
    return {row["name"]: row for row in crowns_resources.table(SYSTEM, "arcana")["arcana"]}


def _check_arcana(rows: Sequence[Row]) -> None:
    for row in rows:
        if row["plays_as"] in _NEED_A_DIE and not row["damage"]:
            raise Refusal(f"To play as {row['plays_as']}, “{row['name']}” needs a damage die, such as d8.")


def _rows(columns: Sequence[Column], given: Sequence[dict[str, Any]]) -> tuple[Row, ...]:
    """Each of the text's own rows plays as itself."""
    return tuple(
        {column.key: row.get(column.key, column.blank) for column in columns} | {"plays_as": row["name"]}
        for row in given
    )


@cache
def arcana() -> ChartSpec:
    columns = (
        Column("name", "Name", "name", "New arcanum"),
        Column("text", "What it does", "text"),
        Column("damage", "Damage", "dice"),
        Column("armor", "Armor", "number", most=MAX_ARMOR),
        Column("plays_as", "Plays as", "pick", PLAIN, {name: name for name in (PLAIN, *known_arcana())}),
    )
    return ChartSpec(
        "arcana",
        "Arcana",
        "A starting arcanum is rolled on a die with a side for each row. “Plays as” gives a row its drawing and its "
        "rolls, whatever its name. Tiles already in play stay as they are.",
        columns,
        _rows(columns, list(known_arcana().values())),
        least_rows=1,
        most_rows=100,
        as_cards=True,
        check=_check_arcana,
    )


def _check_advancements(rows: Sequence[Row]) -> None:
    if not any(row["level"] == "1" for row in rows):
        raise Refusal("At least one advancement must be open at level 1, or nobody could choose their first.")


@cache
def advancements() -> ChartSpec:
    given = crowns_resources.table(SYSTEM, "advancements")["advancements"]
    columns = (
        Column("name", "Name", "name", "New advancement"),
        Column("text", "What it does", "text"),
        Column("die", "Hit die", "dice", "d6"),
        Column("level", "From level", "number", "1", least=1, most=20),
        Column("repeats", "Can be taken again", "pick", "No", {"No": "No", "Yes": "Yes"}),
        Column("needs", "Needs, in the story"),
        Column(
            "plays_as", "Plays as", "pick", PLAIN, {name: name for name in (PLAIN, *(row["name"] for row in given))}
        ),
    )
    return ChartSpec(
        "advancements",
        "Advancements",
        "“Plays as” gives a row its effect in the app, whatever its name. Changes reach the characters who have it.",
        columns,
        _rows(columns, given),
        least_rows=1,
        as_cards=True,
        check=_check_advancements,
    )
