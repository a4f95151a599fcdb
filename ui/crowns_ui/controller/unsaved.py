"""Typing that the campaign has not taken. It is kept here, since its field may be gone or showing something else."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

from crowns_desktop.engine.actions import Rule
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.session import Session
from crowns_desktop.storage.errors import StorageError


@dataclass(frozen=True)
class Draft:
    label: str
    text: str


def _new_values(play: Play) -> Iterator[str]:
    for change in play.changes():
        for key, value in change.after or ():
            if change.before and isinstance(value, str | int) and value != getattr(change.before, key):
                yield str(value)


class Unsaved:
    def __init__(
        self,
        session: Session,
        run: Callable[[Procedure, str | None], None],
        showing_refusals: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._session, self._run, self._showing_refusals = session, run, showing_refusals
        self._queue: list[tuple[Rule, str | None]] = []
        """What the file could not take, oldest first."""
        self.drafts: dict[str, Draft] = {}
        """By field: long text that is in the queue, or that the rules refused."""

    def __bool__(self) -> bool:
        return bool(self._queue or self.drafts)

    def commit(self, rule: Rule, field: str | None) -> bool:
        """It waits its turn, so that older typing never overwrites newer."""
        self._queue = [one for one in self._queue if field is None or one[1] != field]
        self._queue.append((rule, field))
        return self.retry()

    def retry(self) -> bool:
        """True if the newest was saved."""
        saved = False
        while self._queue:
            (rule, field), saved = self._queue.pop(0), False
            with self._showing_refusals():
                try:
                    self._run(self._session.begin(rule), field)
                except StorageError:
                    self._queue.insert(0, (rule, field))
                    raise
                self.drafts.pop(field or "", None)
                saved = True
            if self._queue and self._queue[0][0] is rule:
                break
        return saved

    def add_to(self, copy: Path) -> dict[str, Draft]:
        """Save the queue in a copy of the campaign. Gives the drafts that the copy lacks even so."""
        left = dict(self.drafts)
        if self._queue:
            with Session.open(copy) as session:
                for rule, field in self._queue:
                    if session.refusal_of(rule) is None:
                        session.do(rule)
                        left.pop(field or "", None)
        return left

    def as_text(self) -> str:
        parts = [f"{draft.label}:\n{draft.text}" for draft in self.drafts.values()]
        for rule in (rule for rule, field in self._queue if field not in self.drafts):
            with suppress(Refusal):
                play = Procedure(rule).run(self._session.campaign, self._session.system).play
                parts.append(f"{play.name[:1].upper()}{play.name[1:]}:\n{', '.join(_new_values(play))}")
        return "\n\n".join(dict.fromkeys(parts))

    def forget(self) -> None:
        self._queue.clear()
        self.drafts.clear()
