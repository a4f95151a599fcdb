"""Opening the encounter at hand, and a foe's joining one."""

import re

from crowns_desktop.engine.play import Play
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.values import MAX_NAME, checked, replace
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.combat.records import Ambush, Encounter, Foe
from crowns_desktop.systems.crowns.place.whereabouts import mode
from crowns_desktop.systems.crowns.state import campaign_state

MOST_FOES = 48
_NUMBERED = re.compile(r" \d+$")


def open_fight(play: Play, name: str, *, dungeon: bool = False, notes: str = "", ambush: Ambush = "none") -> Encounter:
    """The encounter at hand, begun now if there is none. It is in a dungeon whenever the party is."""
    if under_way := fight.current(play.campaign):
        return under_way
    now, underground = campaign_state(play.campaign).turn, dungeon or mode(play.campaign) == "dungeon"
    return play.put(
        checked(Encounter, id=FIGHT, name=name, notes=notes, dungeon=underground, ambush=ambush, met_at=now)
    )


def unnumbered(name: str) -> str:
    return _NUMBERED.sub("", name)


def add_foe(play: Play, new: Foe) -> Foe:
    """One more foe. Those who share a name are numbered."""
    name, present = new.name, fight.foes_of(play.campaign, new.encounter)
    if len(present) >= MOST_FOES:
        raise Refusal(f"An encounter holds {MOST_FOES} foes at most. More than that are a warband.")
    taken = {foe.name for foe in present}
    stem = unnumbered(name)[: MAX_NAME - 3]
    if name in taken or f"{name} 1" in taken:
        for twin in (foe for foe in present if foe.name == stem and f"{stem} 1" not in taken):
            taken.add(play.put(replace(twin, name=f"{stem} 1")).name)
        name = next(free for at in range(2, MOST_FOES + 3) if (free := f"{stem} {at}") not in taken)
    return play.append(replace(new, name=name))
