"""The open campaign: the one path by which anything is changed."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from types import TracebackType
from typing import Self

from crowns_desktop.engine.actions import Rule, intent
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.procedure import Procedure, Progress
from crowns_desktop.engine.questions import Answerer, leave_to_chance
from crowns_desktop.engine.roster import set_role
from crowns_desktop.engine.table_habits import by_habit
from crowns_desktop.exchange import forgetting
from crowns_desktop.history.taking_back import Reversal
from crowns_desktop.history.telling import Chronicle
from crowns_desktop.model.campaign import Campaign, Change, Role, Settings, Step
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_NAME, checked
from crowns_desktop.progress import report
from crowns_desktop.storage.backups import backups, copies
from crowns_desktop.storage.backups.backups import Backup, Reason
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.errors import BUSY, StorageError, decoding, storage_errors
from crowns_desktop.systems.registry import DEFAULT_SYSTEM, system_named

Listener = Callable[[tuple[Change, ...]], None]

_SAMPLE_SEED = 11


class Session:
    """Runs rules, commits what they did, and only then tells listeners. If the commit fails, nothing has changed."""

    def __init__(self, file: CampaignFile, chance: Random | None = None) -> None:
        self.file = file
        self.chance = chance or Random()
        self.listeners: list[Listener] = []
        self._typing_in: str | None = None
        try:
            self.campaign: Campaign = file.load()
            self.system = system_named(self.campaign.settings.system)
            with storage_errors(f"Could not open {file.path}"), decoding():
                self.system.schema.campaign_state.of(self.campaign)
        except BaseException:
            file.close()
            raise

    @classmethod
    def create(
        cls,
        path: Path,
        system: str = DEFAULT_SYSTEM,
        chance: Random | None = None,
        name: str = "",
        sample: bool = False,
        start: Sequence[Rule] = (),
        role: Role = "referee",
    ) -> Self:
        """The sample and the rules in `start` make its starting state, which undo never goes behind."""
        name = name or path.stem.encode(errors="replace").decode().strip()[:MAX_NAME] or "Campaign"
        settings = checked(
            Settings, name=name, system=system_named(system).id, automatic_referee_dice=role == "referee"
        )
        CampaignFile.create(path, settings)
        session = cls.open(path, chance)
        if role != session.campaign.settings.role:
            start = (*start, intent(set_role, role))  # last, since the sample takes a referee to play
        if sample or start:
            try:
                if sample:
                    session._fill_with_sample()
                for rule in start:
                    session.do(rule)
                session.write(Step("", ()), as_start=True)
            except BaseException:
                session.close()
                path.unlink()
                raise
        return session

    def _fill_with_sample(self) -> None:
        """The sample has dice of its own, so that it is the same for everyone."""
        chance, self.chance = self.chance, Random(_SAMPLE_SEED)
        for rule in self.system.creation.sample:
            self.do(rule)
        self.chance = chance

    @classmethod
    def open(cls, path: Path, chance: Random | None = None) -> Self:
        """A file of an older format is backed up, and then upgraded."""
        return cls(CampaignFile.open(path, backups.take_before_upgrade), chance)

    @classmethod
    def read(cls, path: Path) -> Self:
        """Only to look at, even while a window has it open."""
        return cls(CampaignFile.read(path))

    @property
    def is_blank(self) -> bool:
        """Nothing has been put in it, or done to it."""
        return not self.file.has_history and len(self.campaign.records()) == 1

    def save_copy(self, target: Path) -> list[str]:
        """Gives a sentence for each thing that the copy lacks."""
        return copies.save_copy(self.file, self.campaign, target)

    def back_up(self, reason: Reason) -> Backup:
        """It reads the file by a connection of its own, so any thread may call it."""
        return backups.take(self.file.path, reason)

    def back_up_if_file_differs(self) -> Backup | None:
        """If the file no longer holds the campaign as it is on screen, that would otherwise be lost on closing."""
        try:
            self.file.confirm(self.campaign)
        except StorageError as found:
            if found.problem != BUSY:
                path, fill = self.file.path, partial(copies.write_copy, self.file, self.campaign)
                with storage_errors(f"Could not back up {path}"):
                    return backups.keep(fill, path, backups.folder_for(path, self.file.identity), "closed")
        return None

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def begin(self, rule: Rule, answerer: Answerer | None = None) -> Procedure:
        """With no answerer, it asks as much as the table has chosen to be asked."""
        answerer = answerer or by_habit(lambda: self.campaign, self.chance)
        return Procedure(rule, self.chance.getrandbits(128), answerer)

    def advance(self, procedure: Procedure, typing_in: str | None = None) -> Progress:
        """Run a procedure, and commit it if it ends. Steps in a row `typing_in` one field are undone as one."""
        progress = procedure.run(self.campaign, self.system)
        if progress.question is None:
            step = progress.play.step()
            if step.changes or step.log:
                self.write(step, merge=typing_in is not None and typing_in == self._typing_in)
                self.take_up(progress.play.campaign, step, typing_in)
        return progress

    def write(self, step: Step, merge: bool = False, as_start: bool = False) -> None:
        """The slow half of a commit. Another thread may do it, while nothing else writes; `take_up` must follow."""
        self.file.confirm(self.campaign)
        self.file.commit(step, self.system.date(self.campaign), merge, as_start)

    def take_up(self, campaign: Campaign, step: Step, typing_in: str | None = None) -> None:
        self._typing_in = typing_in
        self._changed(campaign, step.changes)

    def do(self, rule: Rule) -> Play:
        """Run a rule to its end with nobody to ask: dice are rolled and suggestions taken."""
        progress = self.advance(self.begin(rule, leave_to_chance(self.chance)))
        if progress.question:
            raise Refusal(f"That needs a decision: {progress.question.title}")
        return progress.play

    def refusal_of(self, rule: Rule) -> str | None:
        """Why a rule would be refused now, or None. Nothing is written."""
        try:
            Procedure(rule).run(self.campaign, self.system)
        except Refusal as refusal:
            return str(refusal)
        return None

    def stop_typing(self) -> None:
        """The next typing begins a step of its own."""
        self._typing_in = None

    def undo(self) -> tuple[Change, ...]:
        self.file.confirm(self.campaign)
        return self._replayed(self.file.undo(self.campaign))

    def redo(self) -> tuple[Change, ...]:
        self.file.confirm(self.campaign)
        return self._replayed(self.file.redo(self.campaign))

    def chronicle(self) -> Chronicle:
        return Chronicle(self.file, self.campaign, self.system)

    def take_back(self, step_id: int, and_all_after: bool = False) -> Play:
        """By a new step. Taken back alone, it is refused if a later step depends on it."""
        reversal = Reversal(self.file, self.campaign, self.system, self.chance.getrandbits(128))
        play, step = reversal.go_back(step_id) if and_all_after else reversal.take_back(step_id)
        self.write(step)
        self.take_up(play.campaign, step)
        return play

    def clear_history(self) -> None:
        """Only once a backup has been made and checked. Another thread may do it, while nothing else uses the file."""
        self.file.confirm(self.campaign)
        report("Backing up first", 0)
        self.back_up("clear")
        report("Rewriting the file", 0.8)
        self.stop_typing()
        forgotten = forgetting.forget(self.campaign)
        self.file.clear_history(self.campaign, forgotten)
        self.campaign = self.campaign.apply(forgotten)
        self.file.wipe_free_space()

    def _replayed(self, changes: tuple[Change, ...]) -> tuple[Change, ...]:
        self.stop_typing()
        self._changed(self.campaign.apply(changes), changes)
        return changes

    def _changed(self, campaign: Campaign, changes: tuple[Change, ...]) -> None:
        self.campaign = campaign.with_tally(self.file.tally)
        for listener in self.listeners:
            listener(changes)
