"""The book's monsters with their variants applied, and the campaign's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from crowns_desktop.engine import questions
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.combat import foe_traits
from crowns_desktop.systems.crowns.combat.records import Trait
from crowns_desktop.systems.crowns.referee.encounter.records import Monster


@dataclass(frozen=True)
class Variant:
    name: str
    text: str
    monster: Monster
    chief: tuple[Trait, ...] = ()
    """What only the first of a group gains."""


@dataclass(frozen=True)
class BestiaryEntry:
    monster: Monster
    table: str = ""
    """What its variants are called."""
    variants: tuple[Variant, ...] = ()
    named: bool = False
    """Each variant is one person."""

    def title(self, variant: Variant | None) -> str:
        if variant is None:
            return self.monster.name
        return variant.name if self.named else f"{self.monster.name} ({variant.name})"


def _variant(base: Monster, row: dict[str, Any]) -> Variant:
    name, text, chief, breath = row.pop("name"), row.pop("text"), row.pop("chief", ()), row.pop("breath", "")
    without = row.pop("without", ())
    row["traits"] = [trait for trait in (*base.traits, *row.get("traits", ())) if trait not in without]
    strikes = [replace(strike, element=breath) if strike.area else strike for strike in base.strikes]
    row["strikes"] = [*row.get("strikes", strikes), *row.pop("more_strikes", ())]
    return Variant(name, text, base.with_fields(row), tuple(chief))


def _entry(name: str, row: dict[str, Any]) -> BestiaryEntry:
    table, variants, named = row.pop("table"), row.pop("variants"), row.pop("named", False)
    art = f"monster-{name.lower().replace(' ', '-')}"
    base = Monster(id=art, name=name, art=art, **row)
    return BestiaryEntry(base, table, tuple(_variant(base, one) for one in variants), named)


@cache
def book() -> Mapping[str, BestiaryEntry]:
    return {name: _entry(name, row) for name, row in sorted(catalog.data("monsters").items())}


def kinds(campaign: Campaign) -> Mapping[str, BestiaryEntry]:
    """Every monster by name. A homebrew one with a book monster's name stands in for it."""
    return {**book(), **{monster.name: BestiaryEntry(monster) for monster in campaign.in_order(Monster)}}


def find(campaign: Campaign, name: str) -> BestiaryEntry | None:
    """In any letter case."""
    every, wanted = kinds(campaign), name.strip().casefold()
    return every.get(name) or next((entry for key, entry in every.items() if key.casefold() == wanted), None)


def entry_of(campaign: Campaign, name: str) -> BestiaryEntry:
    if (entry := find(campaign, name)) is None:
        raise Refusal(f"The bestiary no longer has {name}.")
    return entry


def warband_scale(campaign: Campaign) -> Mapping[str, Monster]:
    """The monsters and variants that can face a warband, as `Dragon (Red)`, with their numbers applied."""
    found = {}
    for entry in kinds(campaign).values():
        for variant in (None, *entry.variants):
            monster = variant.monster if variant else entry.monster
            if "warband scale" in monster.traits:
                found[entry.title(variant)] = monster
    return found


def ask_which(campaign: Campaign, title: str) -> Asking[BestiaryEntry]:
    every = kinds(campaign)
    options = (
        Option(name, name, foe_traits.numbers(one.monster), one.monster.art, True) for name, one in every.items()
    )
    return every[(yield from questions.choose(title, options))]
