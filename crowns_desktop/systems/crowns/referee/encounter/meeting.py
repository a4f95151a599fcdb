"""Coming upon monsters: how many, how far off, and in what mood."""

import re

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat import fight, joining
from crowns_desktop.systems.crowns.referee.encounter import add_foes, bestiary
from crowns_desktop.systems.crowns.vocabulary.screen_keys import ENCOUNTER, FIGHT_TAB

BANDS = ("2–3", "4–6", "7–9", "10–12")
DISPOSITIONS = ("Hunting", "On alert", "Unsuspecting", "Oblivious")
REACTIONS = ("Hostile", "Unfriendly", "Unsure", "Talkative")


def named_in(campaign: Campaign, text: str) -> str:
    """The key of the monster that some free text mentions first, singular or plural, or nothing."""
    found = []
    for key, entry in bestiary.kinds(campaign).items():
        forms = (form.casefold().replace("-", " ") for form in (entry.monster.name, *entry.also_called))
        pattern = rf"(?<!\w)({'|'.join(map(re.escape, forms))})(e?s)?(?!\w)"
        if match := re.search(pattern, text.casefold().replace("-", " ")):
            found.append((match.start(), -len(match[0]), key))
    return min(found)[2] if found else ""


def meet(play: Play, monster: str = "", dungeon: bool = False) -> Asking[None]:
    """Leave an encounter ready. The newcomers join a fight under way, and replace a meeting that the party has left."""
    entry = bestiary.find(play.campaign, monster) or (
        yield from bestiary.ask_which(play.campaign, "What does the party meet?")
    )
    name, variant = entry.monster.name, None
    play.name = play.name or f"meet {name}"
    if entry.variants:
        rows = ", ".join(f"{at} {one.name}" for at, one in enumerate(entry.variants, start=1))
        variant = entry.variants[(yield from questions.die(f"{name}: which?", 6, f"{rows}.", whose=REFEREE)) - 1]
    add_foes.leave_behind(play)
    now = play.put(replace(joining.open_fight(play, name), dungeon=dungeon))
    came = yield from add_foes.add_group(play, now.id, entry, variant)
    play.log("An encounter", f"{came}.")
    if dungeon:
        yield from roll_distance(play)
        yield from roll_disposition(play)
    else:
        yield from roll_reaction(play)
    play.screen = (ENCOUNTER, FIGHT_TAB)


def roll_distance(play: Play) -> Asking[None]:
    faces = yield from questions.roll("How far off?", (6, 6), "2d6 × 15 ft, and coming this way.", whose=REFEREE)
    play.name = play.name or "roll distance"
    if now := fight.current(play.campaign):
        play.put(replace(now, distance=15 * sum(faces)))
    play.log(f"They are {15 * sum(faces)} ft away", "And coming this way.", faces)


def _roll_band(play: Play, title: str, rows: tuple[str, ...]) -> Asking[int]:
    text = ", ".join(f"{band} {row.lower()}" for band, row in zip(BANDS, rows, strict=True))
    faces = yield from questions.roll(title, (6, 6), f"{text}.", whose=REFEREE)
    band = (sum(faces) - 1) // 3
    play.log(f"{title}: {rows[band].lower()}", dice=faces)
    return band


def roll_disposition(play: Play) -> Asking[None]:
    play.name = play.name or "roll disposition"
    row = yield from _roll_band(play, "Disposition", DISPOSITIONS)
    if now := fight.current(play.campaign):
        play.put(replace(now, disposition=row))


def roll_reaction(play: Play) -> Asking[None]:
    play.name = play.name or "roll reaction"
    row = yield from _roll_band(play, "Reaction", REACTIONS)
    if now := fight.current(play.campaign):
        play.put(replace(now, reaction=row, stance=None))
