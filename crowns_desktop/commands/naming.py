"""Finding what a command names."""

from collections.abc import Mapping

from crowns_desktop.engine.dungeons import parts
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Adventure, Dungeon
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.words import quoted


def plain(name: str) -> str:
    """A keyboard has no curly apostrophe."""
    return " ".join(name.split()).casefold().replace("’", "'")


def characters_named(campaign: Campaign, name: str) -> tuple[str, ...]:
    wanted = plain(name)
    found = tuple(character.id for character in campaign.characters.values() if plain(character.name) == wanted)
    if not found:
        names = ", ".join(adventurer.name for adventurer in campaign.adventurers[:20]) or "nobody yet"
        raise Refusal(f"Nobody is called “{name}”. The campaign has {names}.")
    return found


def adventure_named(campaign: Campaign, name: str) -> Adventure | Dungeon:
    """An adventure comes before the dungeon that it is named after."""
    adventures, dungeons = campaign.in_order(Adventure), campaign.in_order(Dungeon)
    for every in (adventures, dungeons):
        found: list[Adventure | Dungeon] = [one for one in every if plain(one.name) == plain(name)]
        if len(found) > 1:
            raise Refusal(f"{len(found)} {found[0].PLURAL} are called {quoted(name)}. Rename one first.")
        if found:
            return found[0]
    names = [one.name for one in adventures] + [one.name for one in dungeons]
    there = ", ".join(f"“{one}”" for one in dict.fromkeys(names[:20])) or "none yet"
    raise Refusal(f"No adventure or dungeon is called {quoted(name)}. The campaign has {there}.")


def encounter_named(names: Mapping[str, str], name: str) -> str:
    """Its id. The fight at hand keeps the name of the encounter that it began as, which comes first."""
    found = [key for key, known in names.items() if plain(known) == plain(name)]
    if not found:
        there = ", ".join(f"“{one}”" for one in dict.fromkeys(names.values())) or "none yet"
        raise Refusal(f"No encounter is called {quoted(name)}. The campaign has {there}.")
    if len(prepared := [key for key in found if key != FIGHT]) > 1:
        raise Refusal(f"{len(prepared)} encounters are called {quoted(name)}. Rename one first.")
    return (prepared or found)[0]


def dungeons_named(campaign: Campaign, name: str) -> tuple[str, ...]:
    every = campaign.in_order(Dungeon)
    if not (found := tuple(one.id for one in every if plain(one.name) == plain(name))):
        there = ", ".join(f"“{one.name}”" for one in every[:20]) or "none yet"
        raise Refusal(f"No dungeon is called {quoted(name)}. The campaign has {there}.")
    return found


def room_named(campaign: Campaign, dungeons: tuple[str, ...] | None, name: str) -> str:
    """Its id, by its number, its name or both, in these dungeons or in any."""
    rooms = (room for key in dungeons or campaign.table(Dungeon) for room in parts.rooms_of(campaign, key))
    found = [
        one
        for one in rooms
        if plain(name) in map(plain, (str(one.number or one.label), one.name or one.label, one.label))
    ]
    if not found:
        raise Refusal(f"No room has the number or name {quoted(name)}.")
    if len(found) > 1:
        advice = "Give its number." if dungeons else "Give its number, and its dungeon with --dungeon."
        raise Refusal(f"{len(found)} rooms answer to {quoted(name)}. {advice}")
    return found[0].id
