"""The party's target, while a foe is in sight. With none, a blow ends at its damage, and the referee has the rest."""

from dataclasses import dataclass
from typing import Protocol

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import checks, situations
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.combat import fight, foe_traits, morale
from crowns_desktop.systems.crowns.combat.records import Foe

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


def latest(play: Play, foe: Foe) -> Foe:
    return play.campaign.get(Foe, foe.id)


def recognize(form: Form, foe: Foe) -> None:
    """Set the toggles that feats and gear wait for from the foe's traits, so that no roll stops to ask."""
    known = {
        situations.UNHOLY: foe_traits.is_unholy(foe),
        situations.HUMANOID: "humanoid" in foe.traits,
        situations.MAGIC_USING: "magic-using" in foe.traits or foe_traits.has_spell(foe),
    }
    form.values.update({key: int(holds) for key, holds in known.items()})
    form.settled.update(known)


def declare(play: Play, form: Form) -> Foe | None:
    """Put the choice of target on a form, if any foe is in sight."""
    if not (present := fight.in_sight(play.campaign)):
        return None
    at = form.pick(_TARGET, "Target", [foe.name for foe in present], fight.usual_target(play))
    if form[_SEEN] != at + 1:
        form.values[_SEEN] = at + 1
        form.forget(*_OF_THE_TARGET)
        recognize(form, present[at])
    return present[at]


def take_from(play: Play, form: Form) -> Foe | None:
    """The target on the form, which the next attack starts from."""
    if foe := declare(play, form):
        play.put(replace(fight.at_hand(play), target=foe.id))
    return foe


def proof_against(foe: Foe, large: bool, silver_or_magic: bool) -> str:
    """Why such harm does nothing to it, if so."""
    if "warband scale" in foe.traits and not large:
        return f"{foe.name} is warband scale: only large-scale harm hurts it."
    if "silver or magic" in foe.traits and not silver_or_magic:
        return f"Only silver or magic hurts {foe.name}."
    return ""


def soak(play: Play, target: Target, damage: int, armor: int) -> tuple[int, int, int]:
    """Log and return what gets through the armor, how much of that goes past resolve, and the resolve left."""
    taken = max(0, damage - armor)
    excess, left = max(0, taken - target.resolve), max(0, target.resolve - taken)
    blunted = f"{damage}, less {armor} for armor. " if armor else ""
    over = f", and {excess} carries over" if excess else ""
    play.log(f"{target.name} takes {taken} damage", f"{blunted}Resolve {left}{over}.")
    return taken, excess, left


def wound_check(play: Play, who: str, foe: Foe | None, excess: int, attribute: str) -> Check:
    """The attacker's save to take a point of DEF, which the damage past resolve helps."""
    extra = [Term("carried over", excess)]
    if foe and "hard to wound" in foe.traits and attribute == "VIT":
        extra.append(Term("hard to wound", -2))
    title = f"{play.character(who).name} tries to wound {foe.name if foe else 'it'}"
    return Check(who, attribute, title, ("injure",), extra, "Success takes 1 DEF.")


def hit(
    play: Play, who: str, target: Foe, damage: int, form: Form, attribute: str = "VIT", wound_per: int = 0
) -> Asking[HitResult]:
    """Armor, then resolve, then the save to wound.

    Each `wound_per` of the damage is a certain wound, and any such wound stands in for the save.
    """
    foe = latest(play, target)
    taken, excess, left = soak(play, foe, damage, foe.armor)
    play.put(replace(foe, resolve=left))
    if wound_per and taken >= wound_per:
        wounds = taken // wound_per
    elif excess and (yield from checks.save(play, wound_check(play, who, foe, excess, attribute), form)).succeeded:
        wounds = 1
    else:
        return HitResult(taken, excess)
    return HitResult(taken, excess, True, (yield from morale.lose_defiance(play, foe.id, wounds, critical=True)))
