"""What a rule asks for when it needs dice or a decision."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Literal, TypeVar, cast

from crowns_desktop.engine.dice import dice
from crowns_desktop.engine.dice.dice import Dice, Faces

T = TypeVar("T")
OK = "ok"

Whose = Literal["players", "referee"]
PLAYERS: Whose = "players"
"""The dice of an adventurer, or of their followers."""
REFEREE: Whose = "referee"
"""The dice of foes, weather, wanderers, factions and tables."""


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    hint: str = ""
    art: str = ""
    suggested: bool = False
    """A sensible pick, for Enter and for when nobody is there to ask."""
    costs: bool = False
    """It spends, loses or destroys something, so Enter never takes it unless the player has moved to it."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Control:
    """Something to set before answering. A toggle is 0 or 1, and a pick is the index of a choice."""

    kind: Literal["toggle", "number", "pick"]
    key: str
    label: str
    value: int
    least: int = 0
    most: int = 1
    choices: tuple[str, ...] = ()
    takes_changes: bool = False
    """A number typed with a sign is a change to the one shown."""


@dataclass(frozen=True)
class Adjust:
    key: str
    value: int


Answer = Faces | str | Typed | Adjust
"""The faces rolled, an option's key or OK, typed text, or a control's new value."""


@dataclass(frozen=True)
class Offer:
    """A chance to spend a dot or a reroll, which the character's standing choice may decline unasked."""

    who: str
    matters: bool
    """Spending could change the outcome in a way that a player cares about."""
    decline: str
    """The key of the option that spends nothing."""


@dataclass(frozen=True)
class Part:
    """Which of the rules that run `together` a question comes from."""

    key: tuple[int, ...] = ()
    title: str = ""
    later: "Callable[[], Iterator[Asking[object]]]" = field(default=lambda: iter(()), compare=False)
    """The rules after it, each on a draft of its own."""


@dataclass(frozen=True)
class Question:
    """Answered by rolling its dice, by picking an option, or by typing, whichever of these it offers."""

    title: str
    text: str = ""
    dice: Dice = ()
    options: tuple[Option, ...] = ()
    prompt: str = ""
    """The label of a field to type in."""
    confirm: str = ""
    """The label of a button that answers OK."""
    controls: tuple[Control, ...] = ()
    pause: bool = False
    """There is something to decide before the dice, so even automatic dice wait."""
    whose: Whose = PLAYERS
    brief: str = ""
    """Stands in for the text in a list of rolls."""
    then: "tuple[Question, ...]" = ()
    """The rolls that follow a success, such as damage, which the table may throw along with this one."""
    offer: Offer | None = None
    part: Part = Part()

    @property
    def only_a_roll(self) -> bool:
        return bool(self.dice) and not (self.pause or self.options or self.prompt)

    @property
    def default(self) -> Option | None:
        """The option that Enter takes. Where every sensible one costs something, the player has to choose."""
        sensible = [option for option in self.options if option.suggested] or self.options
        return next((option for option in sensible if not option.costs), None)

    def accepts(self, answer: Answer) -> bool:
        if isinstance(answer, Typed):
            return bool(self.prompt)
        if isinstance(answer, Adjust):
            return any(c.key == answer.key and c.least <= answer.value <= c.most for c in self.controls)
        if isinstance(answer, str):
            return (answer == OK and bool(self.confirm)) or any(option.key == answer for option in self.options)
        return bool(self.dice) and dice.fits(answer, self.dice)


Asking = Generator[Question, Answer, T]
Answerer = Callable[[Question], Answer | None]
"""Answers a question on the player's behalf, or returns None to leave it to them."""


def roll(title: str, sides: Dice, text: str = "", whose: Whose = PLAYERS) -> Asking[Faces]:
    return cast(Faces, (yield Question(title, text, sides, whose=whose)))


def faces_of(answer: Answer) -> Faces:
    """The answer to a question that offered only dice."""
    return cast(Faces, answer)


def text_of(answer: Answer) -> str:
    """What was typed, if anything was."""
    return answer.text.strip() if isinstance(answer, Typed) else ""


def die(title: str, sides: int, text: str = "", whose: Whose = PLAYERS) -> Asking[int]:
    return (yield from roll(title, (sides,), text, whose))[0]


def agree(title: str, text: str, yes: str, no: str, costs: bool = False) -> Asking[bool]:
    """If yes `costs` something, Enter answers neither way."""
    options = (Option("yes", yes, suggested=True, costs=costs), Option("no", no))
    return (yield from choose(title, options, text)) == "yes"


def choose_one(title: str, options: Iterable[Option], text: str = "") -> Asking[str]:
    """As `choose`, but a single option is taken without asking."""
    offered = tuple(options)
    return offered[0].key if len(offered) == 1 else (yield from choose(title, offered, text))


def choose(title: str, options: Iterable[Option], text: str = "", offer: Offer | None = None) -> Asking[str]:
    return cast(str, (yield Question(title, text, options=tuple(options), offer=offer)))


def leave_to_chance(chance: Random) -> Answerer:
    """Roll every die, and take one of the suggested options."""

    def answer(question: Question) -> Answer | None:
        if question.dice:
            return dice.roll(question.dice, chance)
        if question.confirm:
            return OK
        suggested = [option.key for option in question.options if option.suggested]
        return chance.choice(suggested) if suggested else None

    return answer


def answer_all(asking: Asking[T], answerer: Answerer) -> T:
    """Run a rule to its end with nobody to ask. What `answerer` leaves open takes its first option."""
    try:
        question = next(asking)
        while True:
            question = asking.send(answerer(question) or question.options[0].key)
    except StopIteration as finished:
        return cast(T, finished.value)
