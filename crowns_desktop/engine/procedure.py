"""Running a rule from its first question to its end."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from crowns_desktop.engine import invariants
from crowns_desktop.engine.actions import Rule
from crowns_desktop.engine.dice.dice import Dice, Faces
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.engine.questions import Adjust, Answer, Answerer, Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Given:
    title: str
    answer: Answer
    by_player: bool
    ahead: tuple[tuple[int, ...], Dice] | None = None
    """The part and the dice of a roll that was made before its turn."""

    @classmethod
    def early(cls, question: Question, answer: Answer, by_player: bool) -> "Given":
        return cls(question.title, answer, by_player, (question.part.key, question.dice))

    @property
    def decided(self) -> bool:
        return self.by_player and not self.ahead and not isinstance(self.answer, Adjust)


@dataclass(frozen=True)
class Procedure:
    """A rule and the answers so far. It holds no campaign, so it can run again after any other edit."""

    rule: Rule
    seed: int = 0
    answerer: Answerer | None = None
    given: tuple[Given, ...] = ()
    """In the order in which they were given."""
    singly: bool = False
    """Each roll is asked by itself."""

    def run(self, campaign: Campaign, system: Rules) -> "Progress":
        """Run until the rule ends or needs the player. Answers that no longer fit their question are dropped."""
        play = Play(campaign, system, self.seed)
        running = self.rule(play)
        run = _Run(self)
        question = run.feed(running) if isinstance(running, Generator) else None
        if question is None:
            invariants.settle(play)
        others = tuple(run.due_with(question)) if question and not self.singly else ()
        return Progress(replace(self, given=tuple(run.given)), play, question, others)


class _Run:
    """Answers one run of a rule: from the dice rolled early, then the answers so far, then the answerer."""

    def __init__(self, procedure: Procedure) -> None:
        self.given: list[Given] = []
        self._earlier = list(procedure.given)
        self._held: list[Given] = []
        self._answerer: Answerer = procedure.answerer or (lambda question: None)

    def feed(self, running: Asking[object]) -> Question | None:
        with suppress(StopIteration):
            question = next(running)
            while (answer := self._in_turn(question)) is not None:
                question = running.send(answer)
            return question
        return None

    def _in_turn(self, question: Question) -> Answer | None:
        earlier = self._earlier
        while earlier and earlier[0].ahead:
            self.given.append(earlier.pop(0))
            self._held.append(self.given[-1])
        for following in _following(question):
            self._take(following)  # thrown with an earlier roll, which failed
        if (answer := self._take(question)) is not None:
            return answer
        if earlier and earlier[0].title == question.title and question.accepts(earlier[0].answer):
            self.given.append(earlier.pop(0))
            return self.given[-1].answer
        earlier.clear()
        if (answer := self._answerer(question)) is not None:
            self.given.append(Given(question.title, answer, by_player=False))
        return answer

    def _take(self, question: Question) -> Answer | None:
        for at, held in enumerate(self._held):
            if (held.title, held.ahead) == (question.title, (question.part.key, question.dice)):
                return self._held.pop(at).answer if question.only_a_roll else None
        return None

    def due_with(self, question: Question) -> Iterator[Question]:
        if question.then:
            yield from _following(question)
        elif question.only_a_roll:
            yield from self._after(question)

    def _after(self, question: Question) -> Iterator[Question]:
        for running in question.part.later():
            if waiting := self._try_ahead(running):
                if waiting.only_a_roll:
                    yield waiting
                yield from self._after(waiting)

    def _try_ahead(self, running: Asking[object]) -> Question | None:
        """The question at which a later rule would wait. What the app rolls on the way there is kept for its turn."""
        with suppress(StopIteration, Refusal):
            question = next(running)
            while True:
                answer = self._take(question)
                if answer is None and (answer := self._answerer(question)) is not None and question.only_a_roll:
                    self.given.append(Given.early(question, answer, by_player=False))
                if answer is None:
                    return question
                question = running.send(answer)
        return None


def _following(question: Question) -> list[Question]:
    return [replace(one, part=question.part) for one in question.then]


@dataclass(frozen=True)
class Progress:
    """How far a procedure has come. With no question left, `play` is the finished step."""

    procedure: Procedure
    play: Play
    question: Question | None
    others: tuple[Question, ...] = ()
    """The rolls that are due along with the question's."""

    def answered(self, answer: Answer, others: Sequence[Faces | None] = ()) -> Procedure:
        """Any of the other rolls that is left out is asked for in its turn."""
        early = [(question, faces) for question, faces in zip(self.others, others, strict=False) if faces]
        if self.question is None or not all(one.accepts(its) for one, its in ((self.question, answer), *early)):
            raise Refusal("That is not an answer to this question.")
        held = (Given.early(question, faces, by_player=True) for question, faces in early)
        return self._with((*self.procedure.given, Given(self.question.title, answer, by_player=True), *held))

    @property
    def under_way(self) -> bool:
        """Dice have been rolled, which would be lost if it were dropped."""
        return any(isinstance(given.answer, tuple) for given in self.procedure.given)

    @property
    def can_go_back(self) -> bool:
        return any(given.decided for given in self.procedure.given)

    def back(self) -> Procedure:
        """The procedure before the player's last answer."""
        given = self.procedure.given
        last = max((index for index, one in enumerate(given) if one.decided), default=len(given))
        return self._with(given[:last])

    def _with(self, given: tuple[Given, ...]) -> Procedure:
        return replace(self.procedure, given=given)
