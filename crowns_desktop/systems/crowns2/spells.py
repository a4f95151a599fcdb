"""Spells as a grimoire holds them, and the bands of power."""

from bisect import bisect_left

from crowns_desktop.engine.content.charts import split
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.systems.crowns2.defaults import BANDS, ruled, source
from crowns_desktop.systems.crowns2.tables import INVERSE
from crowns_desktop.systems.crowns2.traits import Spell

_BAND_RULES = tuple(f"band {band}" for band in range(1, BANDS))


def _side(row: Row, name: str, prefix: str) -> Spell:
    return Spell(
        name=name,
        anima=tuple(dict.fromkeys(split(row[f"{prefix}anima"]))),
        obscura=tuple(dict.fromkeys(split(row[f"{prefix}obscura"]))),
        components=tuple(split(row[f"{prefix}components"])),
        bands=tuple(row[f"{prefix}band{band}"] for band in range(1, BANDS + 1)),
    )


def sides(row: Row) -> list[Spell]:
    """A row's spell, and its inverse if that has a name."""
    return [_side(row, name, prefix) for name, prefix in ((row["name"], ""), (row["inverse"], INVERSE)) if name]


def band_ends(campaign: Campaign) -> list[int]:
    return [ruled(campaign, key) for key in _BAND_RULES]


def band_of(campaign: Campaign, power: int) -> int:
    """Counted from 0."""
    return bisect_left(band_ends(campaign), power)


def band_name(campaign: Campaign, band: int) -> str:
    ends = band_ends(campaign)
    if band == 0:
        return f"up to {ends[0]}"
    return f"{ends[-1] + 1}+" if band == len(ends) else f"{ends[band - 1] + 1}–{ends[band]}"


def bands_source(campaign: Campaign) -> str:
    return source(campaign, *_BAND_RULES)


def effects(campaign: Campaign, spell: Spell) -> list[str]:
    whose = bands_source(campaign)
    return [f"Power {band_name(campaign, at)} ({whose}): {text}" for at, text in enumerate(spell.bands) if text]
