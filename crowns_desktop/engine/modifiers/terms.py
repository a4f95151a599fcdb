"""The parts of a roll's sum, each with its source."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.numbers import signed


@dataclass(frozen=True)
class Term:
    """What a modifier, or a rule of the game, adds to one roll."""

    label: str
    amount: int
    when: str = ""
    """The situation that it waits for, if any, which is also the key of its toggle."""


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def listed(terms: Iterable[Term]) -> str:
    """`, +2 shield, −5 darkness`, with those from one source added together."""
    totals: Counter[str] = Counter()
    for term in terms:
        totals[term.label] += term.amount
    return "".join(f", {signed(amount)} {label}" for label, amount in totals.items())


def certain(terms: Iterable[Term]) -> list[Term]:
    """Those that wait for no situation."""
    return [term for term in terms if not term.when]


def switched_on(form: Form, terms: Iterable[Term], label: Callable[[str], str] = str) -> list[Term]:
    """Those that apply, with a toggle declared for each that depends on the situation."""
    return [term for term in terms if not term.when or form.toggle(term.when, label(term.when))]


def undecided(form: Form, terms: Iterable[Term]) -> bool:
    """Whether one has a toggle that the player has not yet seen, for which even automatic dice must wait."""
    return any(term.when and term.when not in form.settled for term in terms)


def ask_which_apply(title: str, terms: Sequence[Term]) -> Asking[list[Term]]:
    """For a sum that has no question of its own. It asks only if one waits for a situation."""
    form = Form()

    def question() -> Question:
        switched_on(form, terms)
        return Question(title, "Switch on whatever applies.", confirm="Go on")

    if undecided(form, terms):
        yield from form.ask(question)
    return switched_on(form, terms)
