"""The d20 check: at or under the target succeeds, and exactly the target is a critical."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from crowns_desktop.engine.dice import d20
from crowns_desktop.engine.dice.d20 import D20, RollUnder
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term, certain, listed, switched_on, total, undecided
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, faces_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.numbers import signed
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns2.character.peril import can_crit
from crowns_desktop.systems.crowns2.modifier_rules import MODIFIERS


@dataclass(frozen=True)
class Check:
    label: str
    score: int
    modifier: int = 0
    criticals: bool = True
    terms: Sequence[Term] = ()

    @property
    def target(self) -> int:
        return self.score + total(self.terms) + self.modifier

    @property
    def die(self) -> RollUnder:
        return RollUnder(self.target, naturals=False)

    @property
    def working(self) -> str:
        typed = f", modifier {signed(self.modifier)}" if self.modifier else ""
        return f"{self.label} {self.score}{listed(self.terms)}{typed}"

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


def of(
    campaign: Campaign,
    character: Character,
    attribute: str,
    form: Form | None = None,
    tags: Collection[str] = (),
    using: Collection[str] = (),
) -> Check:
    """With a form, it declares a toggle for each modifier that waits for a situation."""
    if attribute not in character.attributes:
        raise Refusal(f"{attribute} is no longer an attribute.")
    found = MODIFIERS.on_d20(campaign, character, attribute, tags, using)
    terms = switched_on(form, found) if form else certain(found)
    return Check(attribute, character.attributes[attribute], criticals=can_crit(character), terms=terms)


def adjusted(check: Check, form: Form) -> Check:
    """Declare the control for a modifier of the player's own."""
    return replace(check, modifier=d20.modifier(form))


def roll(
    campaign: Campaign,
    character: Character,
    attribute: str,
    title: str,
    stakes: str = "",
    pause: bool = False,
    tags: Collection[str] = (),
) -> Asking[tuple[Check, int]]:
    form = Form()
    pause = pause or undecided(form, MODIFIERS.on_d20(campaign, character, attribute, tags))

    def check() -> Check:
        return adjusted(of(campaign, character, attribute, form, tags), form)

    (face,) = faces_of((yield from form.ask(lambda: check().question(title, stakes, pause=pause))))
    return check(), face


def plain_check(play: Play, who: str, attribute: str, pause: bool = False) -> Asking[None]:
    character = play.character(who)
    play.name = f"{character.name}’s {attribute} check"
    check, face = yield from roll(play.campaign, character, attribute, play.name, pause=pause)
    play.tell(play.name, check.outcome(face), (face,))
