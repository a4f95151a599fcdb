"""The d20 check: at or under the target succeeds, and exactly the target is a critical."""

from dataclasses import dataclass

from crowns_desktop.engine.dice import d20
from crowns_desktop.engine.dice.d20 import D20, RollUnder
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, faces_of
from crowns_desktop.model.character import Character
from crowns_desktop.model.numbers import signed
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns2.character.peril import can_crit


@dataclass(frozen=True)
class Check:
    label: str
    score: int
    modifier: int = 0
    criticals: bool = True

    @property
    def target(self) -> int:
        return self.score + self.modifier

    @property
    def die(self) -> RollUnder:
        return RollUnder(self.target, naturals=False)

    @property
    def working(self) -> str:
        return f"{self.label} {self.score}{f', modifier {signed(self.modifier)}' if self.modifier else ''}"

    def succeeds(self, face: int) -> bool:
        return self.die.succeeds(face)

    def is_critical(self, face: int) -> bool:
        return self.criticals and face == self.target

    def question(self, title: str, before: str = "", pause: bool = False) -> Question:
        if not self.criticals:
            critical = "No criticals in Panic."
        else:
            critical = f"Critical on {self.target}: 5%." if self.target in D20 else "No roll is a critical."
        return self.die.question(title, f"{before} {self.working}.", critical, pause)

    def outcome(self, face: int) -> str:
        word = "Critical success" if self.is_critical(face) else "Succeeds" if self.succeeds(face) else "Fails"
        return f"{word} ({self.working})."


def of(character: Character, attribute: str, form: Form | None = None) -> Check:
    """With a form, it declares the control for a modifier."""
    if attribute not in character.attributes:
        raise Refusal(f"{attribute} is no longer an attribute.")
    modifier = d20.modifier(form) if form else 0
    return Check(attribute, character.attributes[attribute], modifier, can_crit(character))


def roll(
    character: Character, attribute: str, title: str, stakes: str = "", pause: bool = False
) -> Asking[tuple[Check, int]]:
    form = Form()

    def question() -> Question:
        return of(character, attribute, form).question(title, stakes, pause=pause)

    (face,) = faces_of((yield from form.ask(question)))
    return of(character, attribute, form), face


def plain_check(play: Play, who: str, attribute: str, pause: bool = False) -> Asking[None]:
    character = play.character(who)
    play.name = f"{character.name}’s {attribute} check"
    check, face = yield from roll(character, attribute, play.name, pause=pause)
    play.log(play.name, check.outcome(face), (face,))
