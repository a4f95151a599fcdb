"""The tables that our texts lack, and how the rules read them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import crowns_resources
from crowns_desktop.engine.content.charts import ChartSpec, Column, figures, split
from crowns_desktop.engine.creating import names_chart
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import MAX_ROWS, Chart, Row
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns2.defaults import BANDS, CONDITIONS
from crowns_desktop.systems.crowns2.state import CRIT_DICE, StuntState
from crowns_desktop.systems.crowns2.traits import USES, Use

INVERSE = "inverse_"

# The picks' stored keys, and what each means. Labels are looked up by key.
NOTHING, MELEE, SHOOTING = "Nothing", "Melee", "Shooting"
_SHOCK, _BROKEN, _SEVERED = "Shock", "Broken", "Severed"
_STAGGERS, _HARRIES = "No defense", "Next hit stunts"
CRITICAL_EFFECTS = {_SHOCK: "shock", _BROKEN: "broken", _SEVERED: "severed"}
CRITICAL_LABELS = {NOTHING: "Nothing", **{key: CONDITIONS[effect] for key, effect in CRITICAL_EFFECTS.items()}}
STUNT_STATES: dict[str, StuntState] = {_STAGGERS: "staggered", _HARRIES: "harried"}
"""The effects that the app carries out, and the state that each leaves on its target."""
WEAPON_USES: dict[str, Use] = {MELEE: "melee", SHOOTING: "shooting"}
WEAPON_USE_LABELS = {MELEE: "Melee", SHOOTING: "Shooting"}
DIE_CHOICES = figures(f"d{sides}" for sides in CRIT_DICE)

_LONGEST_ATTRIBUTE = 12
_LONGEST_NAME = 50


@cache
def data(name: str) -> dict[str, Any]:
    return crowns_resources.table("crowns2", name)


def _check_steps(rows: Sequence[Row]) -> None:
    starts = [row["from"] for row in rows if row["from"]]
    if not starts:
        raise Refusal("At least one row must say where it starts.")
    if twice := next((start for start in starts if starts.count(start) > 1), None):
        raise Refusal(f"Another row already starts at {twice}.")


def uses_of(row: Row) -> list[str]:
    return split(row["uses"].casefold())


def _check_attributes(rows: Sequence[Row]) -> None:
    if any(len(row["name"]) > _LONGEST_ATTRIBUTE for row in rows):
        raise Refusal(f"An attribute’s name can be at most {_LONGEST_ATTRIBUTE} characters long.")
    named = [use for row in rows for use in uses_of(row)]
    if unknown := next((use for use in named if use not in USES), None):
        raise Refusal(f"“{unknown}” is not a use. They are: {', '.join(USES)}.")
    if missing := next((use for use in USES if use not in named), None):
        raise Refusal(f"The rules need an attribute for {missing}. Give that use to another one first.")


def _check_names(rows: Sequence[Row]) -> None:
    """These all go on tiles, with other words around them."""
    for row in rows:
        parts = split(f"{row.get('components', '')}\n{row.get(f'{INVERSE}components', '')}")
        names = (row["name"], row.get("stunt", ""), row.get("inverse", ""), *parts)
        if long := next((name for name in names if len(name) > _LONGEST_NAME), None):
            raise Refusal(f"“{long[:20]}…” goes on a tile, so it can be at most {_LONGEST_NAME} characters long.")


def _spell_columns(key: str, label: str) -> tuple[Column, ...]:
    return (
        *(Column(f"{key}{part.lower()}", f"{label}{part}", "list") for part in ("Anima", "Obscura", "Components")),
        *(Column(f"{key}band{band}", f"{label}Power band {band}", "text") for band in range(1, BANDS + 1)),
    )


def _spec(
    key: str,
    title: str,
    about: str,
    *columns: Column,
    least_rows: int = 0,
    most_rows: int = MAX_ROWS,
    as_cards: bool = False,
    check: Callable[[Sequence[Row]], None] | None = None,
) -> ChartSpec:
    defaults = tuple({column.key: row.get(column.key, "") for column in columns} for row in data("tables")[key])
    return ChartSpec(
        key,
        title,
        about,
        columns,
        defaults,
        ours=True,
        least_rows=least_rows,
        most_rows=most_rows,
        as_cards=as_cards,
        check=check,
    )


@cache
def charts() -> Mapping[str, ChartSpec]:
    effects = {NOTHING: "Nothing", _STAGGERS: "No defense", _HARRIES: "Next hit stunts"}
    specs = (
        _spec(
            "damage",
            "Damage",
            "What an attack’s power deals. Each row holds until the next one starts.",
            Column("from", "From power", "number"),
            Column("damage", "Damage", "number", "0", most=99),
            Column("critical", "On a critical hit", "pick", NOTHING, CRITICAL_LABELS),
            least_rows=1,
            check=_check_steps,
        ),
        _spec(
            "attributes",
            "Attributes",
            f"Every sheet follows a change here. For each of {', '.join(USES[:-1])} and {USES[-1]}, "
            "the rules take the first attribute that lists it.",
            Column("name", "Name", "name"),
            Column("roll", "Rolled with", "dice", "3d6"),
            Column("uses", "Used for", "list"),
            least_rows=1,
            most_rows=8,
            check=_check_attributes,
        ),
        _spec(
            "resolve",
            "Resolve",
            "Starting resolve, by the sum of the attributes. Each row holds until the next one starts.",
            Column("from", "From a sum of", "number"),
            Column("resolve", "Resolve", "number", "1", least=1, most=99),
            least_rows=1,
            check=_check_steps,
        ),
        _spec(
            "weapons",
            "Weapons",
            "The previews name only two, and not the dagger’s stunt. Tiles in play follow a change here.",
            Column("name", "Name", "name", "New weapon"),
            Column("die", "Crit die", "pick", "d6", DIE_CHOICES),
            Column("stunt", "Stunt"),
            Column("use", "Used for", "pick", MELEE, WEAPON_USE_LABELS),
            Column("slots", "Slots", "number", "1", least=1, most=2),
            check=_check_names,
        ),
        _spec(
            "stunts",
            "Stunts",
            "The book has six, of which we know two. The app tracks those two effects, and logs any other.",
            Column("name", "Name", "name", "New stunt"),
            Column("effect", "The app applies", "pick", NOTHING, effects),
            Column("text", "What it does", "text"),
        ),
        _spec(
            "spells",
            "Spells",
            "The previews show part of one spell. Grimoires in play follow a change here. "
            "Where each power band ends is under House rules.",
            Column("name", "Name", "name", "New spell"),
            Column("inverse", "Inverse"),
            *_spell_columns("", ""),
            *_spell_columns(INVERSE, "Inverse: "),
            as_cards=True,
            check=_check_names,
        ),
        names_chart(data("names")["names"]),
    )
    return {spec.key: spec for spec in specs}


def rows(campaign: Campaign | None, key: str) -> tuple[Row, ...]:
    return charts()[key].rows(campaign)


def called(campaign: Campaign, key: str) -> str:
    """`the default table` until a campaign has changed it."""
    return "the campaign’s table" if key in campaign.table(Chart) else "the default table"


def steps(campaign: Campaign, key: str) -> list[Row]:
    """The rows of a table of ranges, lowest first. A new row counts once it has a start."""
    return sorted((row for row in rows(campaign, key) if row["from"]), key=lambda row: int(row["from"]))


def step_at(ordered: Sequence[Row], number: int) -> Row | None:
    return next((row for row in reversed(ordered) if int(row["from"]) <= number), None)


def attribute_for(campaign: Campaign, use: Use) -> str:
    return next(row["name"] for row in rows(campaign, "attributes") if use in uses_of(row))
