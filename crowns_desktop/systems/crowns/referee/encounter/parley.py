"""Talking instead of fighting: the social save, and intimidation."""

from dataclasses import dataclass
from typing import Literal

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import checks, roles
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.vocabulary.described import Described


@dataclass(frozen=True)
class Stance:
    name: str
    best: str
    """The most that a successful save wins."""


STANCES = (
    Stance("Openly hostile", "They may let the party be. Only may."),
    Stance("Reason to doubt", "Part of what is asked, and dearly bought."),
    Stance("Confused", "Part of what is asked. Pressing for more breeds doubt."),
    Stance("Thoroughly intimidated", "All that is asked."),
    Stance("No opinion", "All that is asked."),
    Stance("Proactively friendly", "All that is asked, and perhaps more."),
)
_DOUBT, _INTIMIDATED = 1, 3
_BY_REACTION = (0, 1, 2, 4)
Dearness = Literal["cheap", "dear", "unreachable"]
SECRETS: dict[Dearness, Described] = {
    "cheap": Described(name="Easily afforded", text="They tell at once, with no save."),
    "dear": Described(name="Close to heart", text="It takes a WIL save."),
    "unreachable": Described(name="Beyond them", text="Nothing will make them tell."),
}


def likely_stance(reaction: int | None, stance: int | None) -> int | None:
    """The referee's choice, or else what the reaction suggests."""
    return _BY_REACTION[reaction] if stance is None and reaction is not None else stance


def _speaker(play: Play, form: Form) -> Character:
    """Declare the choice of who speaks. It starts on the best WIL."""
    if not (people := roles.people(play.campaign)):
        raise Refusal("Nobody is on their feet to speak.")
    best = max(range(len(people)), key=lambda at: score(play.campaign, people[at], "WIL"))
    return people[form.pick("speaker", "Who speaks", [one.name for one in people], best)]


def _keep(play: Play, stance: int) -> None:
    if now := fight.current(play.campaign):
        play.put(replace(now, stance=stance))


def persuade(play: Play, row: int) -> Asking[None]:
    form = Form()

    def describe() -> Check:
        one = _speaker(play, form)
        snubbed = row > _DOUBT and one.background.casefold() != "noble" and form.toggle("noble", "They are nobility")
        stance = STANCES[_DOUBT if snubbed else row]
        stakes = f"{stance.name}. At best: {stance.best[0].lower()}{stance.best[1:]}"
        return Check(
            one.id,
            "WIL",
            "A social save",
            ("save",),
            (),
            stakes,
            f"{one.name} wins: {stance.best}",
            f"{one.name} fails, and the consequences follow.",
            True,
        )

    yield from checks.attempt(play, form, describe)
    play.name = "a social save"
    _keep(play, row)


def intimidate(play: Play, secret: Dearness) -> Asking[None]:
    form = Form()
    play.name = "intimidate"

    def describe() -> Check:
        one = _speaker(play, form)
        outcomes = (f"They tell {one.name}.", f"They tell {one.name} nothing.")
        return Check(one.id, "WIL", "Intimidation", ("save",), (), "It is close to their heart.", *outcomes, True)

    if secret == "dear":
        told = (yield from checks.attempt(play, form, describe)).succeeded
    else:
        told = secret == "cheap"
        play.log("Intimidation", SECRETS[secret].text)
    if told:
        _keep(play, _INTIMIDATED)
