"""What a Crowns character's sheet shows."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION
from crowns_desktop.rules import slots
from crowns_desktop.rules.characters import BACKGROUND
from crowns_desktop.rules.crowns import carrying, faces, levels, roles
from crowns_desktop.rules.crowns.terms import ATTRIBUTES, DEFIANCE, RESOLVE, SUPPLIES
from crowns_desktop.rules.dice import save_percent
from crowns_desktop.rules.sheet import (
    Advancement,
    Counter,
    Counters,
    Detail,
    Entry,
    Section,
    Sheet,
    Spell,
    Spells,
    Stat,
)

REMINDERS = (
    Entry("Saves", "Roll a d20 at or under the attribute. A 1 always succeeds and a 20 always fails."),
    Entry("Attack and defense", "Hit with COR in melee and SEN at range. Defend with SEN to halve the damage."),
    Entry(
        "Past 0 resolve", "Save VIT, less the damage left over, or gain Wounded; then save WIL, or gain Peril and fall."
    ),
    Entry("Dots", "Mark a weapon to reroll an attack, or armor to take 2 less. After a fight, used gear wears on 5–6."),
    Entry(
        "Rests", "Short, a turn: 2d6 resolve. Long, a watch: all resolve. Full, a week in town: two actions as well."
    ),
    Entry("Each day", "Mark a ration or gain Starving. Sleep for a watch or gain Exhausted."),
)


def sheet(campaign: Campaign, character: Character) -> Sheet:
    return Sheet(
        details=_details(character),
        summary=_summary(campaign, character),
        advancement=None if roles.is_animal(character) else _advancement(character),
        stats=_stats(character),
        zones=carrying.zones(campaign, character),
        sections=_sections(campaign, character),
        emblem=roles.emblem(character),
    )


def _details(character: Character) -> tuple[Detail, ...]:
    background = Detail(BACKGROUND, "Background", character.background)
    looks = Detail("looks", "Looks", character.details.get("looks", ""))
    if not character.is_adventurer:
        return background, looks
    return background, Detail("sign", "Birth sign", character.details.get("sign", ""), "born under the"), looks


def _summary(campaign: Campaign, character: Character) -> str:
    conditions = [item.name for item in campaign.items_of(character.id) if item.kind == CONDITION]
    free = slots.free_slots(campaign, character.id, carrying.zones(campaign, character))
    if character.status != "active":
        state: str = character.status
    elif conditions:
        state = ", ".join(dict.fromkeys(conditions))
    elif character.tracks[RESOLVE].value == 0:
        state = "bloodied"
    else:
        state = f"{free or 'no'} slot{'' if free == 1 else 's'} free" if character.is_adventurer else ""
    calling = (
        f"{character.background or 'Level'} {levels.level_of(character)}"
        if character.is_adventurer
        else character.background
    )
    return " · ".join(filter(None, (calling, state)))


def _advancement(character: Character) -> Advancement:
    level = levels.level_of(character)
    began, ends = (levels.xp_for_level(character, reached) for reached in (level, level + 1))
    return Advancement(level, character.xp, began, ends)


def _stats(character: Character) -> tuple[Stat, ...]:
    stats = [
        Stat(
            "attribute",
            key,
            key,
            value,
            note=f"save · {save_percent(value)}%",
            hint=ATTRIBUTES.get(key, "Morale: every save"),
        )
        for key, value in character.attributes.items()
    ]
    resolve = character.tracks[RESOLVE]
    bloodied = "bloodied" if resolve.value == 0 else ""
    stats.append(
        Stat("track", RESOLVE, "Resolve", resolve.value, resolve.maximum, bloodied, "Damage comes off this first")
    )
    if defiance := character.tracks.get(DEFIANCE):
        stats.append(Stat("track", DEFIANCE, "DEF", defiance.value, defiance.maximum, hint="Defiance: defeated at 0"))
    free = carrying.coinage(character).free
    note = (
        f"{character.coins - free:,} on tiles"
        if character.coins > free
        else "crown"
        if character.coins == 1
        else "crowns"
    )
    hint = f"The first {free} crowns take no slot" if free else "Followers keep all their crowns on tiles"
    return (*stats, Stat("coins", "coins", "Purse", character.coins, note=note, hint=hint))


def _sections(campaign: Campaign, character: Character) -> tuple[Section, ...]:
    supplies = tuple(
        Counter(key, key.title(), track.maximum, track.value)
        for key in SUPPLIES
        if (track := character.tracks.get(key))
    )
    spells = tuple(
        Spell(item.id, item.name, item.dots, item.marked, (item.text, *faces.spell_notes(item)))
        for item in campaign.items_of(character.id)
        if item.kind == "grimoire"
    )
    return (*([Counters("Supplies", supplies)] if supplies else []), *([Spells("Grimoires", spells)] if spells else []))
