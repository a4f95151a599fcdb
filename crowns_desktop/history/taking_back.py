"""Taking back one old step, or all from some step on. Either is a new step, so nothing that came after is lost."""

from collections.abc import Iterable
from dataclasses import dataclass

from crowns_desktop.engine import invariants, record_edits
from crowns_desktop.engine.inventory import ground, slots
from crowns_desktop.engine.play import Play
from crowns_desktop.history.merging import Keys, Merge, Overtaken, value_at
from crowns_desktop.history.rewinding import Past, RecordKey
from crowns_desktop.history.telling import Chronicle
from crowns_desktop.model.campaign import Campaign, Change, Step
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import COINS, CONDITION, CONTENTS, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record, replace
from crowns_desktop.model.words import counted, quoted
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.errors import DAMAGED, ProblemFound, decoding, storage_errors
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views.evenings import moment
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.wording import path_of

_LONGEST_TITLE = 80


class DependedOn(Refusal):
    """A later step stands on the one to be taken back."""

    def __init__(self, words: str, step: int) -> None:
        super().__init__(words)
        self.step = step


class _Clash(Exception):
    """What has since been done to these records is in the way; or only to the value at `keys`."""

    def __init__(self, records: Iterable[Record], keys: Keys = (), spent: bool = False) -> None:
        self.records = {(type(record), record.id) for record in records}
        self.keys, self.spent = keys, spent


@dataclass(frozen=True)
class _Found:
    past: Past
    title: str
    before: Campaign
    changes: list[Change]
    later: list[Past]
    """Oldest first."""

    @property
    def standing(self) -> list[Past]:
        """The later steps, less those that have been taken back and those that only did so."""
        return [one for one in self.later if not one.taken_back and one.step.takes_back.start <= self.past.step.id]


@dataclass(frozen=True)
class Reversal:
    """Each gives the draft and its step, and writes nothing."""

    file: CampaignFile
    campaign: Campaign
    system: RuleSystem
    seed: int

    def take_back(self, step_id: int) -> tuple[Play, Step]:
        found, play = self._find(step_id), Play(self.campaign, self.system, self.seed)
        if found.past.taken_back:
            raise Refusal("That step has already been taken back.")
        try:
            _Undoing(play, self.system, found).run()
        except _Clash as clash:
            raise self._blame(found, clash) from None
        play.name = f"take back {found.title}"
        play.notify(f"{found.title} is taken back", "The steps after it are kept.")
        return play, replace(play.step(), takes_back=range(step_id, step_id + 1))

    def go_back(self, step_id: int) -> tuple[Play, Step]:
        """To just before that step."""
        found, play = self._find(step_id), Play(self.campaign, self.system, self.seed)
        if any(one.damaged for one in found.later):
            with storage_errors("Could not go back"):
                raise ProblemFound(DAMAGED)
        touched = dict.fromkeys(key for one in (found.past, *found.later) for key in one.versions)
        _put(play, {(kind, key): found.before.table(kind).get(key) for kind, key in touched})
        play.name = f"go back to before {found.title}"
        play.notify(
            f"Back to before {found.title}", f"{counted(len(found.later) + 1, 'step')} taken back, and still listed."
        )
        return play, replace(play.step(), takes_back=range(step_id, self.file.last_done + 1))

    def _find(self, step_id: int) -> _Found:
        self.file.confirm(self.campaign)
        chronicle, later = Chronicle(self.file, self.campaign, self.system), list[Past]()
        for past in chronicle.walk():
            if past.step.id == step_id:
                with storage_errors("Could not take that back"), decoding():
                    if past.damaged:
                        raise ProblemFound(DAMAGED)
                    before, _, changes = chronicle.rewind.sides(past)
                return _Found(past, _called(chronicle, past), before, changes, later[::-1])
            later.append(past)
        raise Refusal("That step is no longer in the history.")

    def _blame(self, found: _Found, clash: _Clash) -> Refusal:
        """The newest step in the way, since it is the one that can be taken back first."""

        def in_the_way(past: Past) -> bool:
            for before, after in (past.versions[key] for key in clash.records & past.versions.keys()):
                was, now = value_at(before, clash.keys), value_at(after, clash.keys)
                if (now or 0) < (was or 0) if clash.spent else was != now:
                    return True
            return False

        def only_moves(past: Past) -> bool:
            sides = (past.versions[key] for key in clash.records & past.versions.keys())
            return not clash.keys and all(
                old and new and old | {"place": 0} == new | {"place": 0} for old, new in sides
            )

        suspects = list(filter(in_the_way, found.standing)) or list(filter(in_the_way, found.later))
        if not suspects:
            return Refusal("That step can no longer be taken back alone. You can go back to before it.")
        step = ([one for one in suspects if not only_moves(one)] or suspects)[-1].step
        when = f" ({moment(step.time)})" if step.time else ""
        chronicle = Chronicle(self.file, self.campaign, self.system)
        title = _called(chronicle, next(past for past in chronicle.walk() if past.step.id == step.id))
        return DependedOn(f"A later step depends on it: {title}{when}. Take that back first.", step.id)


def _called(chronicle: Chronicle, past: Past) -> str:
    """As the history tells it, so that it gives nothing away."""
    return quoted(title, _LONGEST_TITLE) if (title := chronicle.title(past)) else "a step of the referee’s"


def _put(play: Play, records: dict[RecordKey, Record | None]) -> None:
    play.put_all(filter(None, records.values()))
    for (kind, key), record in records.items():
        if record is None and (present := play.campaign.table(kind).get(key)):
            play.remove(present)


@dataclass(frozen=True)
class _Undoing:
    play: Play
    system: RuleSystem
    found: _Found

    def run(self) -> None:
        play, present, standing = self.play, self.play.campaign, self.found.standing
        _put(play, {(type(one.record), one.record.id): self._reversed(one, standing) for one in self.found.changes})
        self._require_whole(present)
        for change in play.changes():
            if isinstance(change.after, Item):
                self._find_room(change)
        ground.keep_apart(play, self.found.before)
        try:
            changes = play.changes()
            if present.settings.house_rules != play.campaign.settings.house_rules or any(
                isinstance(change.record, Chart) for change in changes
            ):
                self._require_valid(present, changes)
                self.system.follow_house_rules(play, present)
            self._require_valid(present, play.changes())
            invariants.settle(play)
        except Refusal:
            touched = [change.record for change in play.changes()]
            owners = {one.place.owner if isinstance(one, Item) else one.id for one in touched}
            raise _Clash([*touched, *(item for owner in owners if owner for item in present.within(owner))]) from None

    def _reversed(self, change: Change, standing: list[Past]) -> Record | None:
        record = change.record
        kind, present = type(record), self.play.campaign.table(type(record)).get(record.id)
        before, after, now = map(_unless_in_a_purse, (change.before, change.after, present))
        if present == change.after and (before is None or after is None):
            return change.before
        if before is None and after is None:
            return present
        if before is None and after and _may_go(after, now):
            return None
        if before is None or after is None or now is None:
            if before and after and _only_moved(before, after):
                return present
            raise _Clash([record])
        later = [one.versions[kind, record.id] for one in standing if (kind, record.id) in one.versions]
        was, became, is_now = (one.model_dump(mode="json") for one in (before, after, now))
        try:
            merged = kind.from_fields(Merge(self.system, kind, was, became, is_now, later).result())
        except Overtaken as overtaken:
            raise _Clash([record], overtaken.keys, overtaken.spent) from None
        except Refusal:
            raise _Clash([record]) from None
        if isinstance(merged, Character):
            for key, track in merged.tracks.items():
                merged = merged.with_track(key, track.value)
        return merged

    def _require_whole(self, present: Campaign) -> None:
        """Nothing may be left with, in or behind something that is gone."""
        campaign = self.play.campaign
        for change in self.play.changes():
            key, record = change.record.id, change.after
            if record is None and (orphans := [*campaign.items_of(key), *campaign.followers_of(key)]):
                raise _Clash(orphans)
            if isinstance(record, Character) and record.leader and record.leader not in campaign.characters:
                raise self._missing(record.leader)
            if isinstance(record, Item) and record.place.owner and not campaign.has_id(record.place.owner):
                raise self._missing(record.place.owner)
        for holder, field in record_edits.dangling(self.play):
            target = getattr(holder, field)
            raise _Clash([holder], (field,)) if present.has_id(target) else self._missing(target)

    def _missing(self, record_id: str) -> _Clash:
        return _Clash(filter(None, [self.found.before.find(record_id)]))

    def _require_valid(self, present: Campaign, changes: Iterable[Change]) -> None:
        campaign, overspent = self.play.campaign, self.system.wording.overspent
        records = [change.after for change in changes if change.after]
        if any(isinstance(change.record, Chart) for change in changes):
            records = [record for record in records if not isinstance(record, Character)]
        for record in records:
            require_valid(campaign, self.system, record)
            for field, value in record:
                if value is True and self.system.wording.term(f"{path_of(type(record))}.{field}").only_one:
                    others = (one for one in campaign.table(type(record)).values() if one.id != record.id)
                    if rivals := [one for one in others if getattr(one, field)]:
                        raise _Clash(rivals, (field,))
            if isinstance(record, Character) and (key := overspent(record)):
                now = present.characters.get(record.id)
                if now and not overspent(now) and not overspent(self.found.before.characters.get(record.id, now)):
                    raise _Clash([record], ("extras", key))

    def _find_room(self, change: Change) -> None:
        """A tile whose old slot has been filled goes near it."""
        play, item = self.play, self.play.item(change.record.id)
        place, was = item.place, change.before
        if isinstance(was, Item) and (was.place, was.cells()) == (place, item.cells()):
            return
        neighbours = [other for other in play.campaign.items_of(place.owner, place.zone) if other.id != item.id]
        if place.owner is None:
            if any(other.place.x == place.x for other in neighbours):
                play.put(replace(item, place=slots.end_of_row(play.campaign, None, place.zone)))
            return
        holder = play.campaign.find(place.owner)
        if place.zone == CONTENTS and slots.why_not_inside(play, item, place.owner):
            raise _Clash(filter(None, [holder, *play.campaign.items_of(item.id)]))
        zone = slots.zones_of(play, place.owner).get(place.zone)
        free = list(slots.free_places(play.campaign, zone, place.owner, item)) if zone else []
        if zone and zone.is_grid:
            fits = zone.holds(item.cells()) and not slots.covered(play.campaign, item, place)
        else:
            fits = bool(free) and all(other.place.x != place.x for other in neighbours)
        if fits:
            return
        if item.kind == COINS and place.zone != CONTENTS:
            play.remove(item)  # the purse makes its tiles again
        elif other := next(iter(free), None) or (slots.room_for(play, item, place.owner) if zone else None):
            play.put(replace(item, place=other))
        else:
            raise _Clash(slots.covered(play.campaign, item, place) or neighbours or filter(None, [holder]))


def _unless_in_a_purse(record: Record | None) -> Record | None:
    """A character's coin tiles follow from their total, so only that is taken back."""
    carried = isinstance(record, Item) and record.kind == COINS and record.place.owner and record.place.zone != CONTENTS
    return None if carried else record


def _only_moved(one: Record, other: Record) -> bool:
    """To another slot of the same owner's, or onto paper."""
    if not (isinstance(one, Item) and isinstance(other, Item)) or one.place.owner != other.place.owner:
        return False
    return replace(one, place=Place(), printed="") == replace(other, place=Place(), printed="")


def _may_go(made: Record, now: Record | None) -> bool:
    """Whether what a step made can be removed, with no later step undone by that."""
    if now is None:
        return isinstance(made, Item) and made.kind == CONDITION
    return _only_moved(made, now)
