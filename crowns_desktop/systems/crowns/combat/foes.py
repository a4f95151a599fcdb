"""The party's target: a foe in the fight, or with no fight three numbers that the referee types."""

from dataclasses import dataclass
from typing import Protocol

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import checks, situations
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.modifiers import Modifier
from crowns_desktop.systems.crowns.combat import fight, foe_traits, morale
from crowns_desktop.systems.crowns.combat.records import Foe
from crowns_desktop.systems.crowns.state import TypedFoe, campaign_state, set_campaign_state

_KEYS = ("foe resolve", "foe defiance", "foe armor")
_TARGET, _SEEN = "target", "target seen"
_OF_THE_TARGET = ("prone", "exposed", "rider", "large", "huge", "potent", "magic", "fire")
"""Toggles that start again when the target changes."""


class Target(Protocol):
    """A foe or a warband."""

    @property
    def name(self) -> str: ...

    @property
    def resolve(self) -> int: ...


@dataclass(frozen=True)
class HitResult:
    taken: int = 0
    excess: int = 0
    critical: bool = False
    defeated: bool = False


def typed(play: Play) -> Foe:
    """The typed numbers as a foe, with no id and no traits. They may be past a record's limits."""
    numbers = campaign_state(play.campaign).foe
    return Foe.model_construct(
        id="",
        encounter="",
        name="The foe",
        resolve=numbers.resolve,
        defiance=numbers.defiance,
        armor=numbers.armor,
        exposed=numbers.exposed,
        hindered=numbers.hindered,
        prone=numbers.prone,
    )


def latest(play: Play, foe: Foe) -> Foe:
    return play.campaign.get(Foe, foe.id) if foe.id else typed(play)


def stored(play: Play, foe: Foe) -> Foe | TypedFoe:
    """What a change to the target is made to: its record, or the typed numbers."""
    return play.campaign.get(Foe, foe.id) if foe.id else campaign_state(play.campaign).foe


def store(play: Play, changed: Foe | TypedFoe) -> None:
    if isinstance(changed, Foe):
        play.put(changed)
    else:
        set_campaign_state(play, foe=changed)


def recognize(form: Form, foe: Foe) -> None:
    """Set the toggles that feats and gear wait for from the foe's traits, so that no roll stops to ask."""
    if not foe.id:
        return
    known = {
        situations.UNHOLY: foe_traits.is_unholy(foe),
        situations.HUMANOID: "humanoid" in foe.traits,
        situations.MAGIC_USING: "magic-using" in foe.traits or foe_traits.has_spell(foe),
    }
    form.values.update({key: int(holds) for key, holds in known.items()})
    form.settled.update(known)


def declare(play: Play, form: Form) -> Foe:
    """Put the choice of target on a form, or the numbers to type."""
    if not (present := fight.in_sight(play.campaign)):
        foe = typed(play)
        form.number(_KEYS[0], "Foe’s resolve", foe.resolve, 0, 999)
        form.number(_KEYS[1], "DEF", foe.defiance, 1, 99)
        form.number(_KEYS[2], "Armor", foe.armor, 0, 99)
        return foe
    at = form.pick(_TARGET, "Target", [foe.name for foe in present], fight.usual_target(play))
    if form[_SEEN] != at + 1:
        form.values[_SEEN] = at + 1
        form.forget(*_OF_THE_TARGET)
        recognize(form, present[at])
    return present[at]


def take_from(play: Play, form: Form) -> Foe:
    """The target on the form. Typed numbers that were changed make a new foe."""
    if present := fight.in_sight(play.campaign):
        play.put(replace(fight.at_hand(play), target=present[form[_TARGET]].id))
        return present[form[_TARGET]]
    foe = campaign_state(play.campaign).foe
    resolve, defiance, armor = given = (form[_KEYS[0]], form[_KEYS[1]], form[_KEYS[2]])
    if given != (foe.resolve, foe.defiance, foe.armor):
        store(play, replace(foe, resolve=resolve, defiance=defiance, armor=armor, fresh=given))
    return typed(play)


def proof_against(foe: Foe, large: bool, silver_or_magic: bool) -> str:
    """Why such harm does nothing to it, if so."""
    if "warband scale" in foe.traits and not large:
        return f"{foe.name} is warband scale: only large-scale harm hurts it."
    if "silver or magic" in foe.traits and not silver_or_magic:
        return f"Only silver or magic hurts {foe.name}."
    return ""


def saves(play: Play, foe: Foe, title: str, text: str, modifier: int = 0) -> Asking[bool]:
    if foe.id:
        return (yield from morale.save(play, foe, title, text, modifier))
    return (yield from checks.foe_saves(play, title, text, modifier))


def soak(play: Play, target: Target, damage: int, armor: int) -> tuple[int, int, int]:
    """Log and return what gets through the armor, how much of that goes past resolve, and the resolve left."""
    taken = max(0, damage - armor)
    excess, left = max(0, taken - target.resolve), max(0, target.resolve - taken)
    blunted = f"{damage}, less {armor} for armor. " if armor else ""
    over = f", and {excess} carries over" if excess else ""
    play.log(f"{target.name} takes {taken} damage", f"{blunted}Resolve {left}{over}.")
    return taken, excess, left


def hit(
    play: Play, who: str, target: Foe, damage: int, form: Form, attribute: str = "VIT", wound_per: int = 0
) -> Asking[HitResult]:
    """Armor, then resolve; what is left over helps the attacker's save to take a point of DEF.

    Each `wound_per` of the damage is a certain wound, and any such wound stands in for the save.
    """
    foe = latest(play, target)
    taken, excess, left = soak(play, foe, damage, foe.armor)
    store(play, replace(stored(play, foe), resolve=left))
    if wound_per and taken >= wound_per:
        return HitResult(taken, excess, True, (yield from lose_defiance(play, foe, taken // wound_per)))
    if not excess:
        return HitResult(taken)
    extra = [Modifier("carried over", excess)]
    if "hard to wound" in foe.traits and attribute == "VIT":
        extra.append(Modifier("hard to wound", -2))
    title = f"{play.character(who).name} tries to wound {foe.name if foe.id else 'it'}"
    check = Check(who, attribute, title, ("injure",), extra, "Success takes 1 DEF.")
    if not (yield from checks.save(play, check, form)).succeeded:
        return HitResult(taken, excess)
    return HitResult(taken, excess, True, (yield from lose_defiance(play, foe)))


def lose_defiance(play: Play, target: Foe, points: int = 1, critical: bool = True) -> Asking[bool]:
    """True if that defeats it. The next of a typed foe's kind then becomes the target."""
    if target.id:
        return (yield from morale.lose_defiance(play, target.id, points, critical))
    foe = campaign_state(play.campaign).foe
    if foe.defiance > points:
        store(play, replace(foe, defiance=foe.defiance - points))
        rally = " A rally save is due." if foe.defiance == foe.fresh[1] else ""
        play.log(f"The foe loses {points} DEF", f"DEF {foe.defiance - points}.{rally}")
        return False
    store(play, TypedFoe(resolve=foe.fresh[0], defiance=foe.fresh[1], armor=foe.fresh[2], fresh=foe.fresh))
    play.log("The foe is defeated", f"It loses {points} DEF, and flees, surrenders or dies.")
    return True
