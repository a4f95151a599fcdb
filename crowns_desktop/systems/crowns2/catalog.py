"""Every card, built from the campaign's tables and house rules, and the face that each shows."""

import re
from collections.abc import Mapping

import crowns_resources
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns2 import spells, tables
from crowns_desktop.systems.crowns2.armor import ARMORS, Armor
from crowns_desktop.systems.crowns2.defaults import CONDITIONS, GRADES, NEVER, RESTS, either, ruled, shock_stops, source
from crowns_desktop.systems.crowns2.traits import TRAITS, TileTraits

_GRIMOIRE_ART = {"lesser": "rune-ring", "common": "rune-scroll", "greater": "lore-book"}


def weapon(row: Row) -> Card:
    drawings = tables.data("items")["drawings"]
    plain = "light-weapon" if row["slots"] == "1" else "heavy-weapon"
    stunt = f" A hit for no damage inflicts {row['stunt']}." if row["stunt"] else ""
    return Card(
        entry=f"weapon {row['name']}",
        name=row["name"],
        kind="weapon",
        art=next((art for word, art in drawings.items() if word in row["name"].casefold()), plain),
        width=int(row["slots"]),
        dots=0,
        damage=row["die"],
        caption=row["stunt"],
        text=f"{tables.WEAPON_USE_LABELS[row['use']]}, with a crit die of {row['die']}.{stunt}",
        traits=TRAITS.stated(TileTraits(stunt=row["stunt"], use=tables.WEAPON_USES[row["use"]])),
    )


def armor(campaign: Campaign | None, kind: Armor) -> Card:
    amount, whose = kind.amount(campaign), kind.whose(campaign)
    return Card(
        entry=kind.key,
        name=f"{kind.label} armor",
        kind="armor",
        art=f"{kind.key}-armor",
        dots=0,
        caption=f"−{amount}{whose} · {kind.against}",
        text=f"While worn, {amount} less damage{whose} from {kind.against}, and "
        f"{ruled(campaign, 'armored casting')} less spell power ({source(campaign, 'armored casting')}).",
    )


def grimoires(campaign: Campaign | None, row: Row) -> list[Card]:
    """One of each grade for the row's spell, then for its inverse."""
    sides, cards = spells.sides(row), []
    for at, spell in enumerate(sides):
        own_art = f"grimoire-{spell.name.casefold()}"
        for grade, label in GRADES.items():
            held = [spell, *sides[:at], *sides[at + 1 :]] if grade == "greater" else [spell]
            charges = f"{counted(ruled(campaign, grade), 'charge')} ({source(campaign, grade)})"
            inverse = "".join(f" Also casts {other.name}." for other in held[1:])
            cards.append(
                Card(
                    entry=f"grimoire {grade} {at} {row['name']}",
                    name=f"{spell.name} ({label})",
                    kind="grimoire",
                    art=own_art if own_art in crowns_resources.art_names() else _GRIMOIRE_ART[grade],
                    dots=ruled(campaign, grade),
                    caption=charges,
                    text=f"A {label} grimoire. {spell.surroundings()}{inverse} {spell.ritual()}",
                    traits=TRAITS.stated(TileTraits(spells=tuple(held))),
                )
            )
    return cards


def lasts(rest: int) -> str:
    return "Never heals" if rest == NEVER else f"Until {RESTS[rest].lower()}"


def condition(campaign: Campaign | None, key: str) -> Card:
    rest, rules, effect = ruled(campaign, f"{key} recovers"), [f"{key} recovers"], ""
    if key == "shock":
        rules.append("shock stops")
        if stops := shock_stops(campaign):
            effect = f"No {either(stops)}. "
    text = f"{effect}{lasts(rest)} ({source(campaign, *rules)})."
    return Card(entry=key, name=CONDITIONS[key], kind=CONDITION, art=key, dots=0, text=text)


def _components(campaign: Campaign | None) -> tuple[Card, ...]:
    every = (spell for row in tables.rows(campaign, "spells") for spell in spells.sides(row))
    names = {name.casefold(): name for spell in every for name in spell.components}
    return tuple(
        Card(
            entry=f"component {key}",
            name=name,
            art="clay-bottle",
            dots=0,
            caption="Component",
            text="A ritual uses it up.",
        )
        for key, name in names.items()
    )


def weapons(campaign: Campaign | None) -> tuple[Card, ...]:
    return tuple(map(weapon, tables.rows(campaign, "weapons")))


def armors(campaign: Campaign | None) -> tuple[Card, ...]:
    return tuple(armor(campaign, kind) for kind in ARMORS)


def conditions(campaign: Campaign | None) -> tuple[Card, ...]:
    return tuple(condition(campaign, key) for key in CONDITIONS)


def groups(campaign: Campaign | None) -> Mapping[str, tuple[Card, ...]]:
    found = {
        "Weapons": weapons(campaign),
        "Armor": armors(campaign),
        "Gear": tuple(Card.model_validate({**row, "dots": 0}) for row in tables.data("items")["gear"]),
        "Grimoires": tuple(card for row in tables.rows(campaign, "spells") for card in grimoires(campaign, row)),
        "Components": _components(campaign),
        "Conditions": conditions(campaign),
    }
    return {group: cards for group, cards in found.items() if cards}


def _words(name: str) -> list[str]:
    """The same for `Torch`, `torches` and `3 Torches (lit)`."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)|\b[x×]\s*\d+", "", name.casefold()))
    return [re.sub(r"e?s$|e$", "", word) for word in words]


def counts_as(tile: Card, surrounding: str) -> bool:
    """Whether a tile is this Anima or Obscura: by the end of its name, so that a hooded lantern is a lantern."""
    if tile.kind in ("grimoire", CONDITION):
        return False
    own, wanted = _words(tile.name), _words(surrounding)
    others = (names for name, names in tables.data("items")["also"].items() if _words(name) == wanted)
    ways = [wanted, *(_words(name) for names in others for name in names)]
    return tile.name.casefold() == surrounding.casefold() or any(way and own[-len(way) :] == way for way in ways)
