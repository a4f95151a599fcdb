"""Reading a cell of the equipment table as people type it: `Saber (d6), Arcanum, 3 Bombs (2d12), 10 Schillings`."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

import crowns_resources
from crowns_desktop.engine.content import drawings
from crowns_desktop.engine.content.charts import Column, split
from crowns_desktop.engine.dice.notation import KEEPING
from crowns_desktop.model.item import MAX_DOTS, Card
from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Value, checked
from crowns_desktop.model.words import capitalized
from crowns_desktop.systems.odd.terms import ARMOR, GEAR, SYSTEM, WEAPON, slug
from crowns_desktop.systems.odd.traits import TRAITS, TileTraits, Use

MAX_ARMOR = 9
_MAX_SCHILLINGS = 100_000

_CASH = re.compile(r"(.*?\d)\s*(?:s|sc?hill?ings?)", re.I)
_COUNT_FIRST = re.compile(r"(\d+)(?:\s*[x×])?\s+(?!(?:ft|foot|feet|m|yards?|met(?:er|re)s?)\b)(.+)", re.I)
_COUNT_LAST = re.compile(r"(.+?)\s+[x×]\s*(\d+)", re.I)
_BRACKETS = re.compile(r"([^()]*)\(([^()]*)\)(\s*[x×]\s*\d+)?", re.I)
_BARE_NOTE = re.compile(rf"(.+?)\s+(\d*d\d+(?:{KEEPING})?(?:\s*[+-]\s*\d+)?|(?:(?<=armor )|(?<=armour ))\+?\d+)", re.I)
_ARMOR_NOTE = re.compile(r"(?:armou?r\s*)?(\+?)(\d+)(?:\s*armou?r)?", re.I)
_ROLL_NOTE = re.compile(
    r"(\d*\s*d(?![a-z])(?:k[hl]?|d[hl]|[\dd\s+\-−×*/%])*)(?:damage)?[\s,]*(?a:(firearm|ranged|melee))?", re.I
)
_WRITTEN_USES: dict[str, Use] = {"firearm": "firearm", "ranged": "ranged", "melee": "melee"}
_DAMAGE = Column("damage", "Damage", "dice")

_CAPTIONS = {"melee": "Melee", "ranged": "Ranged", "firearm": "Firearm", "consumable": "A dot each"}
_TEXTS = {
    "melee": "A melee weapon.",
    "ranged": "A ranged weapon.",
    "firearm": "A ranged weapon that is reloaded between shots.",
    "consumable": "Each use marks a dot.",
    "locks": "Work on a lock or trap costs Supply and needs a Dexterity save, unless you are a Thief.",
}


class CatalogEntry(Value):
    name: str
    art: str = "bundle"
    damage: str = ""
    use: Use = ""
    width: int = 1
    plural: str = ""
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class StartingGear:
    cards: tuple[Card, ...] = ()
    schillings: int = 0
    arcana: int = 0


def _key(name: str) -> str:
    """The same for `Pick axe`, `pickaxe` and `Pick-axes`."""
    return re.sub(r"(?:(?<=ss)e)?s$", "", slug(name).replace("-", "")).rstrip("s")


@cache
def _things() -> dict[str, CatalogEntry]:
    things = (CatalogEntry.model_validate(row) for row in crowns_resources.table(SYSTEM, "items")["items"])
    return {_key(name): thing for thing in things for name in (thing.name, *thing.also)}


def price_key(written: str) -> str:
    """The same for `Sabre (1d6)` and `saber d6`, and for `Armour (2)` and `Armor 2`."""
    written = written.rstrip(".")
    found = _BRACKETS.fullmatch(written) or _BARE_NOTE.fullmatch(written)
    name, note = (found[1], found[2]) if found else (written, "")
    known = _things().get(_key(name))
    die = re.sub(r"^1d", "d", slug(note))
    return f"{_key(known.name if known else name).replace('armour', 'armor')} {die}"


@lru_cache(maxsize=512)
def read_cell(cell: str) -> StartingGear:
    parts = [_read_part(part.rstrip(".")) for part in split(cell)]
    if (schillings := sum(part.schillings for part in parts)) > _MAX_SCHILLINGS:
        raise Refusal(f"A character can start with at most {_MAX_SCHILLINGS:,} more Schillings.")
    return StartingGear(
        tuple(card for part in parts for card in part.cards), schillings, sum(part.arcana for part in parts)
    )


def _read_part(part: str) -> StartingGear:
    if cash := _CASH.fullmatch(part):
        if (schillings := read_number(cash[1])) < 0:
            raise Refusal(f"“{part}” would be a debt. Write an amount like 10 Schillings.")
        return StartingGear(schillings=schillings)
    name, note = _name_and_note(part)
    name, count = _name_and_count(name)
    if not re.search(r"[^\W\d_]", name):
        raise Refusal(f"“{part}” needs a name, as in Saber (d6).")
    if count is not None and not 1 <= count <= MAX_DOTS:
        raise Refusal(f"“{part}”: a tile counts from 1 to {MAX_DOTS}. For more, write it like Nails (20 in a bag).")
    if re.fullmatch(r"(an? )?arcan(um|ums|a)", name, re.I):
        return StartingGear(arcana=count or 1)
    if (armor := _ARMOR_NOTE.fullmatch(note)) and re.search(r"armou?r|shield", part, re.I):
        return StartingGear((_armor(name, int(armor[2]), adds=bool(armor[1])),) * (count or 1))
    if _key(name) in ("armor", "armour"):
        raise Refusal("Armor needs its value, as in Armor (1).")
    return StartingGear(_cards(name, note, count))


def _name_and_note(part: str) -> tuple[str, str]:
    if bracketed := _BRACKETS.fullmatch(part):
        return f"{bracketed[1].strip()} {(bracketed[3] or '').strip()}".strip(), bracketed[2].strip()
    if "(" in part or ")" in part:
        raise Refusal(f"“{part[:60]}” cannot be read. Close each bracket, and put a comma between items.")
    bare = _BARE_NOTE.fullmatch(part)
    return (bare[1], bare[2]) if bare else (part, "")


def _name_and_count(words: str) -> tuple[str, int | None]:
    if first := _COUNT_FIRST.fullmatch(words):
        return first[2], int(first[1])
    last = _COUNT_LAST.fullmatch(words)
    return (last[1], int(last[2])) if last else (words, None)


def _armor(name: str, value: int, adds: bool) -> Card:
    if not 1 <= value <= MAX_ARMOR:
        raise Refusal(f"Armor can be from 1 to {MAX_ARMOR}.")
    name = f"{capitalized(name)} ({'+' if adds else ''}{value})"
    return checked(
        Card,
        entry=slug(name.replace("+", "plus ")),
        name=name,
        kind=ARMOR,
        art="shield" if "shield" in name.casefold() else "breastplate",
        dots=0,
        text="While it is in Ready, its value comes off the damage of each attack.",
        traits=TRAITS.stated(TileTraits(armor=value, adds=adds)),
    )


def _use(written: str | None, thing: CatalogEntry, count: int | None, damage: str) -> Use:
    if written:
        return _WRITTEN_USES[written.casefold()]
    return thing.use or ("consumable" if count else "melee" if damage else "")


def _cards(name: str, note: str, count: int | None) -> tuple[Card, ...]:
    known = _things().get(_key(name))
    thing = known or CatalogEntry(name=capitalized(name))
    roll = _ROLL_NOTE.fullmatch(note)
    damage = _DAMAGE.tidy(roll[1]) if roll else thing.damage
    use = _use(roll[2] if roll else None, thing, count, damage)
    dots = (count or 1) if use == "consumable" else 0
    several = count > 1 if count else name.casefold() == thing.plural.casefold()
    title = thing.plural if several and thing.plural else thing.name
    aside = "" if roll else note
    card = checked(
        Card,
        entry=slug(f"{title} {damage} {dots or ''} {aside} {use if use != thing.use else ''}"),
        name=title,
        kind=WEAPON if damage else GEAR,
        art=thing.art if known else drawings.best_for(name, WEAPON if damage else GEAR, thing.width),
        width=thing.width,
        dots=dots,
        damage=damage,
        caption=aside or _CAPTIONS.get(use, ""),
        text=_TEXTS.get(use, ""),
        traits=TRAITS.stated(TileTraits(type=thing.name, use=use)),
    )
    return (card,) * (1 if dots else count or 1)
