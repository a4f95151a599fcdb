"""Choosing a room's foes by a rough measure of the party. The odds beside each fight are the true measure."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.odds import average
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Room
from crowns_desktop.systems.crowns.combat.records import Encounter, StatBlock
from crowns_desktop.systems.crowns.referee.encounter import add_foes, bestiary
from crowns_desktop.systems.crowns.terms import RESOLVE

_MOST = 8
"""Of one kind in one room."""
_A_WOUND = 5
"""About how much damage a point of DEF is worth."""
_A_SKELETON = 6
_A_NOVICE = 9


def threat(monster: StatBlock) -> float:
    """A skeleton is about 1."""
    lasts = (monster.resolve + _A_WOUND * monster.defiance) * (1 + monster.armor / 3)
    deals = max((float(average(strike.damage)) for strike in monster.strikes), default=1)
    twice = "dual wielding" in monster.traits or "hard to wound" in monster.traits
    return sqrt(lasts * max(1, deals) * (1.5 if twice else 1)) / _A_SKELETON


def strength(campaign: Campaign) -> float:
    """A new adventurer is about 1."""
    return sum(one.tracks[RESOLVE].maximum + _A_WOUND for one in campaign.active_adventurers()) / _A_NOVICE


def post(play: Play, room: Room, budget: float, keys: Sequence[str], chiefs: Sequence[str], chance: Random) -> None:
    """One of the `chiefs` if the budget allows it, and as many as it then allows of one of the `keys`."""
    kinds = bestiary.kinds(play.campaign)
    groups = []
    if able := [key for key in chiefs if threat(kinds[key].monster) <= budget]:
        groups.append((kinds[chance.choice(able)].monster, 1))
        budget -= threat(groups[0][0])
    able = [key for key in keys if threat(kinds[key].monster) <= budget]
    if able or not groups:
        monster = kinds[chance.choice(able) if able else min(keys, key=lambda key: threat(kinds[key].monster))].monster
        groups.append((monster, max(1, min(_MOST, round(budget / threat(monster))))))
    name = " and ".join(f"{count} × {monster.name}" if count > 1 else monster.name for monster, count in groups)
    encounter = play.add(Encounter, name=name, dungeon=True, room=room.id)
    for monster, count in groups:
        adding = add_foes.add_several(play, encounter.id, monster, count)
        questions.answer_all(adding, questions.leave_to_chance(chance))
