"""Opening a fight, and each round after: ambush, hiding, initiative and what a new round brings."""

import re
from collections import Counter

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import checks, roles, saves, situations
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.combat import fight, turn_actions
from crowns_desktop.systems.crowns.combat.records import Ambush, Plight, Turn
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.gear import gear, lights
from crowns_desktop.systems.crowns.referee.encounter import powers

_OBLIVIOUS = 3


def _leaders(play: Play) -> list[Character]:
    """Those who roll initiative: followers act with their leader, or after the foes if the leader is down."""
    return [one for one in roles.people(play.campaign) if one.is_adventurer]


def _roll_initiative(play: Play, member: Character) -> Asking[bool]:
    check = Check(
        member.id, "COR", f"{member.name}: initiative", ("initiative",), (), "", "Acts first.", "Acts after the foes."
    )
    return (yield from checks.save(play, check)).succeeded


def _foiled(play: Play) -> Asking[bool]:
    """Whether a feat spares the whole party an ambush."""
    people = roles.people(play.campaign)
    if not fight.at_hand(play).dungeon and (scout := next((one for one in people if rank(one, "scout")), None)):
        play.log(f"{scout.name} spots the ambush", "Scout")
        return True
    for one in (one for one in people if rank(one, "alert")):
        check = Check(one.id, "SEN", f"{one.name} calls a warning", success="Nobody is ambushed.", failure="Too late.")
        if (yield from checks.save(play, check)).succeeded:
            return True
    return False


def begin(play: Play, ambush: Ambush = "none") -> Asking[None]:
    """Round 1. Ambushers go first; otherwise each adventurer saves COR to."""
    if not fight.standing(play.campaign):
        raise Refusal("There is nobody to fight. Add a foe first.")
    play.name = play.name or "begin the fight"
    if ambush == "foes" and (yield from _foiled(play)):
        ambush = "none"
    if ambush == "party" and any(lights.sheds_light(play.campaign, one) for one in play.campaign.party()):
        play.notices.append("By the book, a party that carries a light cannot ambush. Undo takes it back.")
    play.tell("Round 1", {"party": "The party ambushes.", "foes": "The party is ambushed.", "none": ""}[ambush])
    first = []
    for member in _leaders(play):
        if ambush == "foes" and not rank(member, "alert"):
            continue
        if ambush == "party" or rank(member, "quick-draw") or (yield from _roll_initiative(play, member)):
            first.append(member.id)
    play.put(replace(fight.at_hand(play), round=1, ambush=ambush, first=tuple(first), turns={}))
    if kinds := Counter(re.sub(r" \d+$", "", foe.name) for foe in fight.in_sight(play.campaign)):
        met = (f"{count} × {name}" if count > 1 else name for name, count in kinds.items())
        play.tell(f"The party fights {', '.join(met)}", mark="event")
    if ambush != "party":
        yield from _announce(play)


def _announce(play: Play) -> Asking[None]:
    for foe in fight.in_sight(play.campaign):
        if not foe.announced:
            yield from powers.announce(play, foe)


def next_round(play: Play) -> Asking[None]:
    number = fight.at_hand(play).round + 1
    play.name = f"begin round {number}"
    play.tell(f"Round {number}")
    powers.regrow(play)
    dazzled = [play.put(replace(foe, dazzled=False)) for foe in fight.standing(play.campaign) if foe.dazzled]
    first = []
    for member in _leaders(play):
        if (yield from _roll_initiative(play, member)):
            first.append(member.id)
    lost = {foe.id: Turn(spent=fight.MAIN, did=(TurnAction.TURN_LOST,)) for foe in dazzled}
    play.put(replace(fight.at_hand(play), round=number, first=tuple(first), turns=lost))
    for member in roles.people(play.campaign):
        if "mindwarped" in fight.plights(play.campaign, member.id):
            yield from powers.resist_mindwarp(play, member.id)
    yield from _announce(play)


def initiative(play: Play, who: str) -> Asking[None]:
    """From a sheet. In a fight, the result is kept for the round."""
    if not fight.standing(play.campaign):
        yield from saves.initiative(play, who)
        return
    member = gear.able(play, who)
    play.name = f"{member.name}’s initiative"
    set_first(play, member.leader or who, (yield from _roll_initiative(play, member)))


def set_first(play: Play, who: str, first: bool) -> None:
    now = fight.at_hand(play)
    play.name = play.name or f"change when {play.character(who).name} acts"
    others = tuple(one for one in now.first if one != who)
    play.put(replace(now, round=max(1, now.round), first=(*others, who) if first else others))


def hide(play: Play) -> Asking[None]:
    """Each member saves COR, by the monsters' disposition. One failure gives the party away."""
    mood, found = fight.at_hand(play).disposition, []
    if not (people := roles.people(play.campaign)):
        raise Refusal("Nobody is on their feet to hide.")
    play.name = "hide"
    for one in people:
        form = Form()
        certain, why = saves.hiding(play.campaign, one, form)
        if certain is None and mood == _OBLIVIOUS:
            certain, why = True, "They are oblivious."
        if certain is None:
            # The sheet's own choice runs from unwary to hunting, the other way from the dispositions.
            form.values["seeker"] = 1 if mood is None else 2 - mood
            extra = saves.seeker(form)
            check = Check(one.id, "COR", f"{one.name} hides", ("hide",), extra, success="Unseen.", failure="Seen.")
            certain = (yield from checks.save(play, check)).succeeded
        else:
            play.log(f"{one.name} is {'unseen' if certain else 'seen'}", why)
        if not certain:
            found.append(one.name)
    play.put(replace(fight.at_hand(play), ambush="none" if found else "party"))
    if found:
        play.notify("The party is found", f"{', '.join(found)} did not stay hidden.")
    else:
        play.notify("The party is hidden", "It can ambush them, or let them pass.")


def walk_away(play: Play) -> None:
    play.name = "leave the encounter"
    play.log(f"{fight.at_hand(play).name}: no fight comes of it")
    fight.close(play)


def act(play: Play, who: str, action: TurnAction, cost: int) -> None:
    """An action with no roll of its own."""
    play.name = turn_actions.label(action).lower()
    fight.engage(play, who)
    fight.spend(play, who, action, cost)


def end_turn(play: Play, who: str) -> None:
    play.name = "end a turn"
    fight.engage(play, who)
    fight.set_spent(play, who, fight.allowance(play.campaign, who))


def switch_plight(play: Play, who: str, plight: Plight, on: bool) -> None:
    play.name = f"{'make' if on else 'stop'} {play.character(who).name} {'' if on else 'being '}{plight}"
    fight.set_plight(play, who, plight, on)


def break_free(play: Play, who: str) -> Asking[None]:
    member = gear.able(play, who)
    play.name = f"{member.name}’s struggle"
    form = Form()
    form.values[situations.ESCAPING_BONDS] = 1
    check = Check(who, "VIT", f"{member.name} tears at the web", ("save",), success="Free.", failure="Still webbed.")
    fight.set_plight(play, who, "webbed", not (yield from checks.save(play, check, form)).succeeded)
    fight.spend(play, who, TurnAction.STRUGGLE)
