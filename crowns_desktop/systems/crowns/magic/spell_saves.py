"""The spells that a monster saves against, on its MOR."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from crowns_desktop.engine.dice.notation import calculate
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat import fight, morale
from crowns_desktop.systems.crowns.combat.records import Foe
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.magic import spells
from crowns_desktop.systems.crowns.traits import Outcome


@dataclass(frozen=True)
class SpellSave:
    leaves: Literal["dazzled", "commanded", "prone"]
    """The state of a foe that fails."""
    failure: str
    targets: str = "99"
    modifier: int = 0
    attribute: str = "WIL"
    """What an adventurer saves with."""


RESISTED: dict[tuple[str, Outcome], SpellSave] = {
    ("grimoire-light", "effect"): SpellSave("dazzled", "Loses a turn.", "DICE"),
    ("grimoire-light", "strong"): SpellSave("dazzled", "Loses a turn.", "HIGH", -2),
    ("grimoire-light", "miscast"): SpellSave("dazzled", "Loses a turn."),
    ("grimoire-command", "effect"): SpellSave("commanded", "Obeys for {HIGH} rounds.", "DICE"),
    ("grimoire-command", "strong"): SpellSave("commanded", "Obeys for {DICE} turns.", "DICE"),
    ("grimoire-grease", "effect"): SpellSave("prone", "Falls prone.", attribute="COR"),
    ("grimoire-grease", "strong"): SpellSave("prone", "Falls prone.", modifier=-5, attribute="COR"),
}


def among(play: Play, form: Form, usual: int) -> list[Foe]:
    """A toggle for each foe in sight. `usual` of them start on, from the one last aimed at."""
    present, first = fight.in_sight(play.campaign), fight.usual_target(play)
    return [
        foe
        for at, foe in enumerate(present)
        if form.toggle(f"foe {foe.id}", foe.name, (at - first) % len(present) < usual)
    ]


def force(play: Play, who: str, grimoire: Card, outcome: Outcome, faces: Sequence[int]) -> Asking[None]:
    if (spell := RESISTED.get((grimoire.entry, outcome))) is None or not fight.in_sight(play.campaign):
        return
    form, most = Form(), calculate(spell.targets, spells.terms(faces))
    failure = spells.worked_out(spell.failure, faces)

    def question() -> Question:
        fits = len(among(play, form, most)) <= most
        text = f"Each saves MOR. Failure: {failure.lower()}" if fits else f"That is too many: choose at most {most}."
        return Question(f"Which foes does {grimoire.name} reach?", text, confirm="Apply it" if fits else "")

    yield from form.ask(question)
    for foe in among(play, form, most):
        fight.engage(play, who)
        title = f"{foe.name} resists {grimoire.name}"
        if (yield from morale.save(play, foe, title, "", spell.modifier, ("", failure))):
            continue
        if spell.leaves == "dazzled" and not fight.turn_of(fight.at_hand(play), foe.id).spent:
            fight.spend(play, foe.id, TurnAction.TURN_LOST)
        elif spell.leaves == "dazzled":
            play.put(replace(foe, dazzled=True))
        elif spell.leaves == "commanded":
            play.put(replace(foe, commanded=True))
        else:
            play.put(replace(foe, prone=True))
