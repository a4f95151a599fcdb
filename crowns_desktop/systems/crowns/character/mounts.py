"""Riding."""

from crowns_desktop.engine.acting import absence
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, choose_one
from crowns_desktop.model.campaign import Campaign, per_party
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.character import checks, roles
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.state import character_state, set_character_state
from crowns_desktop.systems.crowns.terms import DEFIANCE, WORN


def _can_carry(animal: Character) -> bool:
    return roles.role_of(animal).mount and not absence(animal) and animal.tracks[DEFIANCE].value > 0


def mount_of(campaign: Campaign, rider: Character) -> Character | None:
    animal = campaign.characters.get(character_state(rider).mount or "")
    return animal if animal and _can_carry(animal) else None


@per_party
def free_mounts(party: list[Character]) -> list[Character]:
    ridden = {character_state(member).mount for member in party}
    return [member for member in party if _can_carry(member) and member.id not in ridden]


def choose(play: Play, who: str) -> Asking[None]:
    """Their own animals come first."""
    own = who, play.character(who).leader
    if not (free := sorted(free_mounts(play.campaign), key=lambda animal: animal.leader not in own)):
        raise Refusal("No animal can take a rider just now.")
    options = (Option(one.id, one.name, one.background, roles.emblem(one), one is free[0]) for one in free)
    ride(play, who, (yield from choose_one(f"What does {play.character(who).name} ride?", options)))


def ride(play: Play, who: str, animal: str | None) -> None:
    """Mount an animal, or with None dismount."""
    name = gear.able(play, who).name
    if animal and play.character(animal) not in free_mounts(play.campaign):
        raise Refusal(f"{play.character(animal).name} cannot take a rider just now.")
    play.name = "mount" if animal else "dismount"
    set_character_state(play, who, mount=animal)
    play.tell(f"{name} mounts {play.character(animal).name}" if animal else f"{name} dismounts")


def is_thrown(play: Play, who: str, form: Form) -> Asking[bool]:
    """After critical damage, a rider saves COR or falls."""
    rider = play.character(who)
    if (animal := mount_of(play.campaign, rider)) is None:
        return False
    helps = {
        "saddle": bool(gear.ready(play.campaign, animal.id, "saddle", zones=(WORN,))),
        "warhorse": animal.role == "warhorse",
    }
    extra = [Term(label, 2) for label, holds in helps.items() if holds]
    check = Check(
        who,
        "COR",
        f"{rider.name} clings to {animal.name}",
        extra=extra,
        stakes="Failure is a fall from the saddle.",
        failure="Falls prone.",
    )
    if thrown := not (yield from checks.save(play, check, form)).succeeded:
        set_character_state(play, who, mount=None)
    return thrown
