"""The party's target: three numbers that the referee gives, worn down from one attack to the next."""

from dataclasses import dataclass

from crowns_desktop.rules.crowns import checks
from crowns_desktop.rules.crowns.checks import Check
from crowns_desktop.rules.crowns.modifiers import Modifier
from crowns_desktop.rules.crowns.state import Foe, set_foe, set_table, table
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking

_KEYS = ("foe resolve", "foe defiance", "foe armor")


@dataclass(frozen=True)
class Blow:
    taken: int = 0
    excess: int = 0
    critical: bool = False
    defeated: bool = False


def declare(play: Play, form: Form) -> None:
    """Put the target's numbers on a form."""
    foe = table(play.campaign).foe
    form.number(_KEYS[0], "Foe’s resolve", foe.resolve, 0, 999)
    form.number(_KEYS[1], "DEF", foe.defiance, 1, 99)
    form.number(_KEYS[2], "Armor", foe.armor, 0, 99)


def take_from(play: Play, form: Form) -> None:
    """Keep the numbers on the form. If they were changed, this is a new foe."""
    foe = table(play.campaign).foe
    resolve, defiance, armor = typed = (form[_KEYS[0]], form[_KEYS[1]], form[_KEYS[2]])
    if typed != (foe.resolve, foe.defiance, foe.armor):
        set_foe(play, resolve=resolve, defiance=defiance, armor=armor, fresh=typed)


def hit(play: Play, who: str, damage: int, form: Form, attribute: str = "VIT", wound_per: int = 0) -> Asking[Blow]:
    """Armor, then resolve; what is left over helps the attacker's save to take a point of DEF.

    Each `wound_per` of the damage is a certain wound, and any such wound stands in for the save.
    """
    foe = table(play.campaign).foe
    taken = max(0, damage - foe.armor)
    excess, left = max(0, taken - foe.resolve), max(0, foe.resolve - taken)
    set_foe(play, resolve=left)
    armor = f"{damage}, less {foe.armor} for armor. " if foe.armor else ""
    play.log(
        f"The foe takes {taken} damage", f"{armor}Resolve {left}{f', and {excess} carries over' if excess else ''}."
    )
    if wound_per and taken >= wound_per:
        return Blow(taken, excess, True, lose_defiance(play, taken // wound_per))
    if not excess:
        return Blow(taken)
    title = f"{play.character(who).name} tries to wound it"
    check = Check(who, attribute, title, ("injure",), [Modifier("carried over", excess)], "Success takes 1 DEF.")
    if not (yield from checks.save(play, check, form)).succeeded:
        return Blow(taken, excess)
    return Blow(taken, excess, True, lose_defiance(play))


def lose_defiance(play: Play, points: int = 1) -> bool:
    """True if that defeats it, whereupon the next of its kind becomes the target."""
    foe = table(play.campaign).foe
    if foe.defiance > points:
        set_foe(play, defiance=foe.defiance - points)
        rally = " A rally save is due." if foe.defiance == foe.fresh[1] else ""
        play.log(f"The foe loses {points} DEF", f"DEF {foe.defiance - points}.{rally}")
        return False
    set_table(play, foe=Foe(resolve=foe.fresh[0], defiance=foe.fresh[1], armor=foe.fresh[2], fresh=foe.fresh))
    play.log("The foe is defeated", f"It loses {points} DEF, and flees, surrenders or dies.")
    return True
