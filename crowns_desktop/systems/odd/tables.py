"""The tables that each setting brings for itself. All but the names and prices start as the text's examples."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import crowns_resources
from crowns_desktop.engine.content.charts import ChartSpec, Column
from crowns_desktop.engine.creating import names_chart
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.folding import alphabetical
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.odd.equipment_cells import MAX_ARMOR, StartingGear, price_key, read_cell
from crowns_desktop.systems.odd.terms import NO, SYSTEM, YES, Power, Talent

MAX_PRICE = 100_000
_FIRST_ROW = 9
_NEED_A_DIE = (Power.WOLF, Power.RECORDS, Power.ENCHANTED_SPEAR, Power.LIGHTNING_SPEAR)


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


def kit_for(campaign: Campaign, highest: int, hp: int) -> StartingGear:
    return read_cell(equipment().rows(campaign)[max(0, highest - _FIRST_ROW)][str(hp)])


@cache
def known_arcana() -> dict[str, dict[str, Any]]:
    return {row["plays_as"]: row for row in crowns_resources.table(SYSTEM, "arcana")["arcana"]}


def _check_arcana(rows: Sequence[Row]) -> None:
    for row in rows:
        if row["plays_as"] in _NEED_A_DIE and not row["damage"]:
            model = known_arcana()[row["plays_as"]]["name"]
            raise Refusal(f"To play as {model}, “{row['name']}” needs a damage die, such as d8.")


def _rows(columns: Sequence[Column], given: Sequence[dict[str, Any]]) -> tuple[Row, ...]:
    return tuple({column.key: row.get(column.key, column.blank) for column in columns} for row in given)


def _plays_as(plain: str, given: Iterable[dict[str, Any]]) -> Column:
    """A row can play as any of the text's own."""
    choices = {plain: "Nothing special", **{row["plays_as"]: row["name"] for row in given}}
    return Column("plays_as", "Plays as", "pick", plain, choices)


@cache
def arcana() -> ChartSpec:
    columns = (
        Column("name", "Name", "name", "New arcanum"),
        Column("text", "What it does", "text"),
        Column("damage", "Damage", "dice"),
        Column("armor", "Armor", "number", most=MAX_ARMOR),
        _plays_as(Power.PLAIN.value, known_arcana().values()),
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
        Column("repeats", "Can be taken again", "pick", NO, {NO: "No", YES: "Yes"}),
        Column("needs", "Needs, in the story"),
        _plays_as(Talent.PLAIN.value, given),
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


@cache
def names() -> ChartSpec:
    return names_chart(crowns_resources.table(SYSTEM, "names")["names"])


def _check_prices(rows: Sequence[Row]) -> None:
    seen: dict[str, str] = {}
    for row in rows:
        if (first := seen.setdefault(price_key(row["name"]), row["name"])) != row["name"]:
            raise Refusal(f"“{first}” and “{row['name']}” are the same thing. Keep one price for it.")


@cache
def prices() -> ChartSpec:
    given = crowns_resources.table(SYSTEM, "prices")["prices"]
    return ChartSpec(
        "prices",
        "Prices",
        "What the Shop asks for the things in Starting equipment and the Library. Bombs and the like are priced by "
        "the dot. A row can name one die, as in Hatchet (d8). What has no row is priced under House rules.",
        (Column("name", "Name", "name", "New item"), Column("price", "Schillings", "number", "1", most=MAX_PRICE)),
        tuple({"name": name, "price": str(given[name])} for name in sorted(given, key=alphabetical)),
        ours=True,
        check=_check_prices,
    )
