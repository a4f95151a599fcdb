"""Bringing sheets and tiles into line after a table or house rule changes."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Chart, Row
from crowns_desktop.model.item import Card, Homebrew, Item
from crowns_desktop.model.modifier import Modifier
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked, replace
from crowns_desktop.systems.crowns2 import catalog, spells, tables
from crowns_desktop.systems.crowns2.armor import ARMORS
from crowns_desktop.systems.crowns2.defaults import CONDITIONS
from crowns_desktop.systems.crowns2.traits import USES


def follow(play: Play, before: Campaign) -> None:
    for band, (lower, higher) in enumerate(pairwise(spells.band_ends(play.campaign)), 1):
        if lower >= higher:
            raise Refusal(f"Band {band} would go up to {lower}, and band {band + 1} to {higher}. Each must be higher.")
    _follow_attributes(play, before)
    _follow_stunts(play, before)
    _follow_cards(play, before)


def _pairs(before: Campaign, after: Campaign, key: str) -> Iterator[tuple[Row, Row]]:
    """Each old row with what it became: the row of its name, or one in its place that differs only in name."""
    old, new = tables.rows(before, key), tables.rows(after, key)
    old_names, by_name = {row["name"] for row in old}, {row["name"]: row for row in new}
    for at, row in enumerate(old):
        if row["name"] in by_name:
            yield row, by_name[row["name"]]
        elif at < len(new) and new[at]["name"] not in old_names and {**new[at], "name": row["name"]} == row:
            yield row, new[at]


def _follow_attributes(play: Play, before: Campaign) -> None:
    """A new attribute starts at 0, which the sheet shows as a box to fill in."""
    was = {new["name"]: old["name"] for old, new in _pairs(before, play.campaign, "attributes")}
    # A reset or a copy can change a whole row at once; its use then tells which score it is.
    for use in USES:
        old, new = tables.attribute_for(before, use), tables.attribute_for(play.campaign, use)
        if new not in was and old not in was.values():
            was[new] = old
    names = [row["name"] for row in tables.rows(play.campaign, "attributes")]
    for character in list(play.campaign.characters.values()):
        play.put(
            replace(character, attributes={name: character.attributes.get(was.get(name, ""), 0) for name in names})
        )
    if renamed := {old: new for new, old in was.items() if old != new}:
        _follow_modifiers(play, renamed)


def _follow_modifiers(play: Play, renamed: Mapping[str, str]) -> None:
    def followed(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
        return tuple(replace(one, attribute=renamed.get(one.attribute, one.attribute)) for one in modifiers)

    cards: list[Item | Homebrew] = [*play.campaign.items.values(), *play.campaign.table(Homebrew).values()]
    play.put_all([replace(card, modifiers=followed(card.modifiers)) for card in cards if card.modifiers])
    for character in list(play.campaign.characters.values()):
        effects = tuple(replace(one, modifiers=followed(one.modifiers)) for one in character.effects)
        play.put(replace(character, effects=effects))


def _follow_stunts(play: Play, before: Campaign) -> None:
    """Weapons keep a stunt that is renamed, unless they were replaced in the same step."""
    weapons = tables.rows(play.campaign, "weapons")
    pairs = _pairs(before, play.campaign, "stunts")
    renamed = {old["name"].casefold(): new["name"] for old, new in pairs if old["name"] != new["name"]}
    followed = tuple({**row, "stunt": renamed.get(row["stunt"].casefold(), row["stunt"])} for row in weapons)
    if followed == weapons or weapons != tables.rows(before, "weapons"):
        return
    if followed == tables.rows(None, "weapons"):
        play.remove(play.campaign.table(Chart)["weapons"])
    else:
        play.put(checked(Chart, id="weapons", rows=followed))


def _card_pairs(before: Campaign, after: Campaign) -> Iterator[tuple[Card, Card]]:
    for old, new in _pairs(before, after, "weapons"):
        yield catalog.weapon(old), catalog.weapon(new)
    for old, new in _pairs(before, after, "spells"):
        yield from zip(catalog.grimoires(before, old), catalog.grimoires(after, new), strict=False)
    for kind in ARMORS:
        yield catalog.armor(before, kind), catalog.armor(after, kind)
    for key in CONDITIONS:
        yield catalog.condition(before, key), catalog.condition(after, key)


def _follow_cards(play: Play, before: Campaign) -> None:
    """What was written on a tile by hand stays."""
    pairs, step = {old.entry: (old, new) for old, new in _card_pairs(before, play.campaign)}, play.name
    for item in [item for item in play.campaign.items.values() if item.entry in pairs]:
        old, new = pairs[item.entry]
        kept = {key for key, value in old if key != "traits" and getattr(item, key) != value}
        if fields := {key: value for key, value in new if key not in kept and getattr(item, key) != value}:
            tiles.rewrite(play, item.id, fields)
    play.name = step
