"""Defending against an attack, and what feats make of it."""

from crowns_desktop.model.character import Character
from crowns_desktop.rules import questions
from crowns_desktop.rules.crowns import attacks, checks, damage, gear, weapons, wear
from crowns_desktop.rules.crowns.checks import Check
from crowns_desktop.rules.crowns.feats import rank
from crowns_desktop.rules.crowns.modifiers import UNHOLY
from crowns_desktop.rules.crowns.state import is_down, set_foe, table
from crowns_desktop.rules.crowns.terms import type_of
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking

_DICE = (4, 6, 8, 10, 12)


def defend(play: Play, who: str) -> Asking[None]:
    """The save comes before the damage die, since a natural 1 changes that die."""
    character, form = play.character(who), Form()
    title = f"{character.name} defends"
    angelic = bool(gear.wards(play.campaign, character, "angelic"))

    def sides() -> tuple[int, bool]:
        """The attack's die, and whether it is enhanced."""
        own = _DICE[form.pick("die", "Its damage", [f"d{die}" for die in _DICE], 1)]
        form.toggle("missed", "The monster missed")
        enhanced = form.toggle("enhanced", "Enhanced", is_down(character))
        impaired = form.toggle("impaired", "Impaired", table(play.campaign).foe.hindered)
        impaired |= angelic and form.toggle(UNHOLY, UNHOLY)
        return (own, False) if enhanced == impaired else (12, True) if enhanced else (4, False)

    def describe() -> Check:
        die, enhanced = sides()
        if rank(character, "parry-riposte"):
            form.toggle("melee", "In melee", True)
        damage.declare(play, character, form)
        if enhanced or is_down(character):
            why = "An enhanced attack cannot be defended." if enhanced else "The incapacitated cannot defend."
            return Check(who, "SEN", title, stakes=why, certain=False)
        stakes = (
            f"The d{die} is halved by the miss, and success stops it."
            if form["missed"]
            else f"Success halves the d{die}."
        )
        return Check(who, "SEN", title, ("defend",), stakes=stakes, pause=True)

    result = yield from checks.attempt(play, form, describe)
    play.name = f"{character.name}’s defense"
    set_foe(play, hindered=False)
    aids = [item for item in gear.protection(play.campaign, who) if type_of(item) != "heavy-armor"]
    for item in aids if result.faces else ():
        wear.use(play, item)
    if result.succeeded and form["missed"]:
        play.log(f"{character.name} is untouched", "A miss, and defended.")
    else:
        amount = yield from _roll_damage(play, character, sides()[0], result, bool(form["missed"]))
        yield from damage.suffer(play, who, amount, form, damage.declare(play, character, form))
    if result.succeeded and form["melee"]:
        yield from _riposte(play, who)


def _roll_damage(play: Play, character: Character, die: int, result: checks.Result, missed: bool) -> Asking[int]:
    working = "d4 (impaired: a natural 1)" if result.natural_one else f"d{die}"
    shielded = any(type_of(item) == "shield" for item in gear.protection(play.campaign, character.id))
    halved = result.succeeded or missed
    braced = result.succeeded and shielded and rank(character, "shieldbearer") > 0
    working += f"{', halved' * halved}{', less 1 for Shieldbearer' * braced}."
    face = yield from questions.die("The attack’s damage", 4 if result.natural_one else die, working)
    amount = max(0, (face // 2 if halved else face) - braced)
    play.log(f"The attack does {amount} damage", working, (face,))
    return amount


def _riposte(play: Play, who: str) -> Asking[None]:
    character, step = play.character(who), play.name
    held = weapons.melee_in_hand(play, who)
    if not held or is_down(character):
        return
    if (
        yield from questions.agree(
            "Riposte?", f"{character.name} may strike back, hitting once a round at most.", "Riposte", "No"
        )
    ):
        yield from attacks.attack(play, held[0].id, "riposte")
        play.name = step


def cover(play: Play, who: str) -> Asking[None]:
    """Shieldbearer: step in front of an attack on an ally, and defend against it."""
    character = gear.able(play, who)
    play.name = "cover an ally"
    check = Check(
        who, "SEN", f"{character.name} covers an ally", success="The attack comes this way.", failure="Too late."
    )
    if (yield from checks.save(play, check)).succeeded:
        yield from defend(play, who)
