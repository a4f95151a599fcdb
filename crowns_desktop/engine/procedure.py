"""Running a rule from its first question to its end."""

from collections.abc import Generator
from dataclasses import dataclass

from crowns_desktop.engine import invariants
from crowns_desktop.engine.actions import Rule
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.engine.questions import Adjust, Answer, Answerer, Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Given:
    title: str
    answer: Answer
    by_player: bool

    @property
    def decided(self) -> bool:
        return self.by_player and not isinstance(self.answer, Adjust)


@dataclass(frozen=True)
class Procedure:
    """A rule and the answers so far. It holds no campaign, so it can run again after any other edit."""

    rule: Rule
    seed: int = 0
    answerer: Answerer | None = None
    given: tuple[Given, ...] = ()

    def run(self, campaign: Campaign, system: Rules) -> "Progress":
        """Run until the rule ends or needs the player. Answers that no longer fit their question are dropped."""
        play = Play(campaign, system, self.seed)
        running = self.rule(play)
        given: list[Given] = []
        question = self._feed(running, given) if isinstance(running, Generator) else None
        if question is None:
            invariants.settle(play)
        return Progress(Procedure(self.rule, self.seed, self.answerer, tuple(given)), play, question)

    def _feed(self, running: Asking[object], given: list[Given]) -> Question | None:
        earlier = list(self.given)
        try:
            question = next(running)
            while True:
                if earlier and earlier[0].title == question.title and question.accepts(earlier[0].answer):
                    given.append(earlier.pop(0))
                else:
                    earlier.clear()
                    answer = self.answerer(question) if self.answerer else None
                    if answer is None:
                        return question
                    given.append(Given(question.title, answer, by_player=False))
                question = running.send(given[-1].answer)
        except StopIteration:
            return None


@dataclass(frozen=True)
class Progress:
    """How far a procedure has come. With no question left, `play` is the finished step."""

    procedure: Procedure
    play: Play
    question: Question | None

    def answered(self, answer: Answer) -> Procedure:
        if self.question is None or not self.question.accepts(answer):
            raise Refusal("That is not an answer to this question.")
        return self._with((*self.procedure.given, Given(self.question.title, answer, by_player=True)))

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
        return Procedure(self.procedure.rule, self.procedure.seed, self.procedure.answerer, given)
