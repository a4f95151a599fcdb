"""Rules that run one after another, and whose dice the table rolls all at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TypeVar, cast

from crowns_desktop.engine.dice.dice import Faces
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Part, Question, faces_of

T = TypeVar("T")
_Later = Callable[[], Iterator[Asking[object]]]


def together(play: Play, title: str, rules: Sequence[Callable[[Play], Asking[T]]]) -> Asking[list[T]]:
    """Run each rule to its end, in order, and return their results.

    When one waits for a plain roll, the later ones are tried on drafts that are thrown away, and the rolls that they
    wait for are listed with it under `title`. So a rule must work on the `Play` that it is handed, read its records
    afresh, and change nothing else: it makes its own `Form`, and returns what its caller needs. A die given early is
    used only if its rule, in its turn, asks for the same dice under the same title.
    """
    number, results = play.lists, []

    def on_a_draft(at: int) -> Asking[T]:
        return (yield from rules[at](Play(play.campaign, play.system)))

    def later(first: int) -> Iterator[Asking[object]]:
        return (_as_part(on_a_draft(at), (number, at), title) for at in range(first, len(rules)))

    for at, rule in enumerate(rules):
        play.lists = 0
        results.append((yield from _as_part(rule(play), (number, at), title, partial(later, at + 1))))
    play.lists = number + 1
    return results


def roll_each(play: Play, title: str, rolls: Sequence[Question]) -> Asking[list[Faces]]:
    """The faces of rolls that do not depend on one another."""

    def ask(question: Question, draft: Play) -> Asking[Faces]:
        return faces_of((yield question))

    return (yield from together(play, title, [partial(ask, question) for question in rolls]))


def _as_part(asking: Asking[T], key: tuple[int, ...], title: str, later: _Later = lambda: iter(())) -> Asking[T]:
    def after(inner: Part) -> Iterator[Asking[object]]:
        return chain((_as_part(one, key, title) for one in inner.later()), later())

    try:
        question = next(asking)
        while True:
            part = Part((*key, *question.part.key), title, partial(after, question.part))
            question = asking.send((yield replace(question, part=part)))
    except StopIteration as finished:
        return cast(T, finished.value)
