"""What a rule asks for when it needs dice or a decision."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar, cast

from crowns_desktop.rules import dice
from crowns_desktop.rules.dice import Dice, Faces

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    hint: str = ""
    art: str = ""
    suggested: bool = False
    """A sensible pick, for when nobody is there to ask."""


@dataclass(frozen=True)
class Typed:
    text: str


Answer = Faces | str | Typed
"""The faces rolled, an option's key, or typed text."""


@dataclass(frozen=True)
class Question:
    """Answered by rolling its dice, by picking an option, or by typing, whichever of these it offers."""

    title: str
    text: str = ""
    dice: Dice = ()
    options: tuple[Option, ...] = ()
    prompt: str = ""
    """The label of a field to type in."""

    def accepts(self, answer: Answer) -> bool:
        if isinstance(answer, Typed):
            return bool(self.prompt)
        if isinstance(answer, str):
            return any(option.key == answer for option in self.options)
        return bool(self.dice) and dice.fits(answer, self.dice)


Asking = Generator[Question, Answer, T]
Answerer = Callable[[Question], Answer | None]
"""Answers a question on the player's behalf, or returns None to leave it to them."""


def roll(title: str, sides: Dice, text: str = "") -> Asking[Faces]:
    return cast(Faces, (yield Question(title, text, sides)))


def choose(title: str, options: Iterable[Option], text: str = "") -> Asking[str]:
    return cast(str, (yield Question(title, text, options=tuple(options))))


def leave_to_chance(chance: Random) -> Answerer:
    """Roll every die, and take one of the suggested options."""

    def answer(question: Question) -> Answer | None:
        if question.dice:
            return dice.roll(question.dice, chance)
        suggested = [option.key for option in question.options if option.suggested]
        return chance.choice(suggested) if suggested else None

    return answer
