"""Saves that the referee calls for: a plain one on any attribute, hiding, and locks."""

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.systems.crowns.character import checks, modifiers
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.character.modifiers import reaches
from crowns_desktop.systems.crowns.gear import gear, lights
from crowns_desktop.systems.crowns.state import under

_SEEKERS = (("Unwary +2", Term("unwary", 2)), ("Alert", None), ("Hunting −2", Term("hunting", -2)))


def plain_save(play: Play, who: str, attribute: str, pause: bool = False) -> Asking[None]:
    """With `pause`, even automatic dice wait for a modifier."""
    character, form = play.character(who), Form()
    play.name = f"{character.name}’s {attribute} save"
    title = f"{character.name} saves {attribute}"
    braves_fear = attribute == "WIL" and any(modifiers.on_any(play.campaign, character, ("panic", "peril")))

    def describe() -> Check:
        if attribute == "COR" and form.toggle("hide", "Hiding"):
            extra = seeker(form)
            certain, why = hiding(play.campaign, character, form)
            return Check(who, attribute, title, ("save", "hide"), extra, why, certain=certain, pause=True)
        fear = (
            ("", "panic", "peril")[form.pick("fear", "Against", ("Neither", "Panic", "Peril"))] if braves_fear else ""
        )
        return Check(who, attribute, title, ("save", fear), pause=pause or braves_fear)

    yield from checks.attempt(play, form, describe)


def seeker(form: Form) -> list[Term]:
    """Ask how hard the monster is looking."""
    _, modifier = _SEEKERS[form.pick("seeker", "The monster is", [name for name, _ in _SEEKERS], 1)]
    return [modifier] if modifier else []


def hiding(campaign: Campaign, character: Character, form: Form) -> tuple[bool | None, str]:
    """The result of hiding, if no die is needed, and why."""
    if under(character, "lightstep"):
        return True, "Under Lightstep, nobody notices."
    if lights.sheds_light(campaign, character):
        return False, "Nobody can hide while shedding light."
    if under(character, "babbling"):
        return False, "Nobody can hide while babbling."
    if under(character, "mirrored"):
        return False, "Nobody can hide while they mirror all light."
    if under(character, "invisible"):
        return True, "The invisible are not seen."
    if any(lights.sheds_light(campaign, one) for one in campaign.party()) and form.toggle(
        "lit", "In the party’s light", True
    ):
        return False, "A group that carries a light cannot hide."
    return None, ""


def open_lock(play: Play, item_id: str) -> Asking[bool]:
    character, _ = gear.user_of(play, item_id)
    play.name = "pick a lock"
    check = Check(
        character.id,
        "COR",
        f"{character.name} picks a lock",
        ("pick-lock",),
        success="It opens.",
        failure="A dot is marked.",
    )
    opened = (yield from checks.save(play, check)).succeeded
    if not opened:
        gear.mark(play, item_id)
    return opened


def bust_lock(play: Play, who: str) -> Asking[bool]:
    play.name = "break a lock"
    title = f"{gear.able(play, who).name} breaks a lock"
    check = Check(who, "VIT", title, ("bust-lock",), success="It gives quietly, and nothing is harmed.")
    return (yield from checks.save(play, check)).succeeded


def can_break_locks(campaign: Campaign, character: Character) -> bool:
    return bool(rank(character, "locksmith")) and reaches(campaign, character, "COR")
