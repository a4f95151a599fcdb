"""The three-way merge of characters, tiles, cards and the referee's records: which stay, and as what."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from crowns_desktop.engine.secrets.known import known_tile
from crowns_desktop.exchange.merge import fields
from crowns_desktop.exchange.merge.ancestry import Ancestry
from crowns_desktop.exchange.merge.change_lines import Lines
from crowns_desktop.exchange.merge.fields import FieldChange
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.exchange.versions import State, part_of
from crowns_desktop.history.merging import value_at
from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, CONTENTS, GROUND, Item, Place
from crowns_desktop.model.referee_record import RefereeRecord, binding
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record, replace
from crowns_desktop.model.words import quoted
from crowns_desktop.progress import tracked
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views.rule_system import RuleSystem

_OF_THE_COPY = ("place", "marked", "coins")
"""A tile's fields that are no part of its front."""


@dataclass
class Merged:
    records: dict[str, Record | None] = field(default_factory=dict)
    """Each that is new or changed, and None for each that goes."""
    report: list[ReportLine] = field(default_factory=list)


def is_purse_tile(record: Record | None) -> bool:
    """It only shows some of a character's `coins`, so it is that number which is merged."""
    is_coins = isinstance(record, Item) and record.kind == COINS
    return isinstance(record, Item) and is_coins and bool(record.place.owner) and record.place.zone != CONTENTS


def _without_purses(state: State) -> dict[str, Record]:
    return {key: record for key, record in state.items() if not is_purse_tile(record)}


def owners(record: Record) -> list[str]:
    """The ids of what it cannot be without."""
    keys: list[str | None] = []
    if isinstance(record, Item):
        keys = [record.place.owner]
    elif isinstance(record, Character):
        keys = [record.leader]
    elif isinstance(record, RefereeRecord):
        keys = [getattr(record, name) for name in sorted(binding(type(record)))]
    return list(filter(None, keys))


def _carrier(state: State, record: Record) -> str | None:
    """Of a tile: the id of a character, or None."""
    owner = record.place.owner if isinstance(record, Item) else None
    for _ in range(2):
        if isinstance(sack := state.get(owner or ""), Item):
            owner = sack.place.owner
    return owner


class Merger:
    """`ours` is this campaign with its times told as the others' are. `parts` are those that the file speaks for."""

    def __init__(
        self,
        campaign: Campaign,
        system: RuleSystem,
        ancestry: Ancestry,
        ours: State,
        theirs: State,
        parts: Collection[str],
        choices: Mapping[str, bool],
    ) -> None:
        for key, record in theirs.items():
            if key in ours and type(ours[key]) is not type(record):
                raise Refusal(f"The id {quoted(key)} belongs to something else in this campaign.")
        self._campaign, self._system, self._ancestry, self._parts = campaign, system, ancestry, parts
        self._ours, self._theirs = _without_purses(ours), _without_purses(theirs)
        self._base = {
            key: record
            for key, record in _without_purses(ancestry.base).items()
            if type(ours.get(key) or theirs.get(key)) is type(record)
        }
        self._choices = choices
        self._offered = campaign.apply(Change(None, record) for key, record in theirs.items() if key not in ours)
        self._lines = Lines(campaign, self._offered, system)
        self._in_purses = ours.keys() - self._ours.keys()
        self._stays: dict[str, bool] = {}
        self._said: defaultdict[str, list[ReportLine]] = defaultdict(list)
        self._touched_here, self._touched_there = self._touched(self._ours), self._touched(self._theirs)
        self._heap_in_dispute = any(
            isinstance(heap, Item)
            and heap.kind == COINS
            and key not in self._theirs
            and (key not in self._ours or key in self._touched_here or key in ancestry.unproven)
            for key, heap in self._base.items()
        )
        """They have taken coins that this side may have taken too."""

    def run(self) -> Merged:
        merged = Merged()
        for key in tracked(list({**self._theirs, **self._base}), "Merging"):
            ours, theirs = self._ours.get(key), self._theirs.get(key)
            if ours and theirs:
                if (record := self._merge(key, ours, theirs)) != self._campaign.find(key):
                    merged.records[key] = record
            elif theirs and self.stays(key):
                merged.records[key] = self._within_reach(theirs)
            elif ours and not self.stays(key):
                merged.records[key] = None
            merged.report += self._said[key]
        return merged

    def _touched(self, side: State) -> set[str]:
        """What a side has changed, handed on or put something in, so that deleting it would lose that."""
        found: set[str] = set()
        reached = [key for key, record in side.items() if self._has_changed(side, record)]
        while reached:
            if (key := reached.pop()) not in found and key in side:
                found.add(key)
                reached += owners(side[key])
        return found

    def _has_changed(self, side: State, record: Record) -> bool:
        if (base := self._base.get(record.id)) is None:
            return True
        handed_on = _carrier(side, record) != _carrier(self._base, base)
        return handed_on or fields.was_edited(self._system.wording, base, record)

    def _offer(self, record_id: str, line: ReportLine, key: str, conflict: bool) -> bool:
        taken = self._choices.get(key, not conflict)
        self._said[record_id].append(replace(line, key=key, conflict=conflict, taken=taken))
        return taken

    def stays(self, key: str) -> bool:
        """Whether the merged campaign has it."""
        if key not in self._stays:
            ours, theirs = self._ours.get(key), self._theirs.get(key)
            self._stays[key] = bool(ours)
            if theirs and not ours:
                self._stays[key] = self._comes(key, theirs)
            elif ours and not theirs:
                self._stays[key] = not self._goes(key, ours)
        return self._stays[key]

    def _comes(self, key: str, theirs: Record) -> bool:
        missing = [owner for owner in owners(theirs) if owner not in self._ours]
        if key in self._in_purses or not all(map(self.stays, missing)):
            return False
        line = self._lines.added(theirs)
        if key not in self._base:
            return self._offer(key, line, key, (key, ()) in self._ancestry.reverted)
        if any(owner in self._base for owner in missing):
            self._said[key].append(line)
            return True
        if key not in self._touched_there:
            if isinstance(theirs, Character):
                self._said[key].append(ReportLine("skipped", theirs.name, "Deleted here"))
            return False
        return self._offer(key, replace(line, note="Gone here, but changed in the file"), key, conflict=True)

    def _goes(self, key: str, ours: Record) -> bool:
        if key not in self._base or (part_of(self._campaign, ours) not in self._parts and self._was_shared(key)):
            return False
        line = self._lines.removed(ours)
        if lacking := [owner for owner in owners(ours) if owner not in self._theirs and owner in self._base]:
            if goes := not all(map(self.stays, lacking)):
                self._said[key].append(line)
            return goes
        if key in self._touched_here:
            line = replace(line, note="Changed here, but gone from the file")
        is_adventurer = isinstance(ours, Character) and ours.is_adventurer
        in_doubt = key in self._ancestry.unproven or (key, ()) in self._ancestry.reverted
        return self._offer(key, line, key, key in self._touched_here or is_adventurer or in_doubt)

    def _was_shared(self, key: str) -> bool:
        """As part of a company, which both sides have since parted with it."""
        base = self._base[key]
        return not isinstance(base, Item) or _carrier(self._base, base) is not None

    def _within_reach(self, theirs: Record) -> Record:
        """A tile that they put in a sack which has since left the company stays with the company."""
        if isinstance(theirs, Item) and (sack := self._campaign.items.get(theirs.place.owner or "")):
            has_left = part_of(self._campaign, sack) not in self._parts
            if has_left and (base := self._base.get(sack.id)) and _carrier(self._base, base):
                return replace(theirs, place=Place(owner=_carrier(self._theirs, theirs), zone=GROUND))
        return theirs

    def _merge(self, key: str, ours: Record, theirs: Record) -> Record:
        base, own = self._base.get(key), self._campaign.find(key) or ours
        if note := self._lines.whereabouts(own, self._parts):
            self._said[key].append(note)
        if isinstance(base, Item) and self._brings_the_truth(ours, theirs):
            base = known_tile(base, self._system.public)
        elif isinstance(base, Item) and isinstance(ours, Item) and self._hides_it(base, ours, theirs):
            base = replace(ours, place=base.place, marked=min(base.marked, ours.dots))
        if theirs == base or (theirs == ours and (base is None or key in self._ancestry.unproven)):
            return own
        if isinstance(ours, Item) and isinstance(theirs, Item):
            theirs = self._without_a_stand_in(base, ours, theirs)
        changes = [
            self._weighed(key, one) for one in self._changes(base, ours, theirs) if not self._is_counted(key, one)
        ]
        said = list(self._said[key])
        try:
            return self._take(own, changes)
        except Refusal:
            # The changes make no sense together, so it has to be one side's record or the other's.
            self._said[key] = said
            taken = self._offer(key, self._lines.replaced(own, theirs), key, conflict=True)
            if not taken or not all(map(self.stays, owners(theirs))):
                return own
            return fields.applied(own, fields.between(self._system.wording, own, theirs))

    def _is_secret(self, record: Record) -> bool:
        return isinstance(record, Item) and self._system.views.face(record).secret

    def _brings_the_truth(self, ours: Record, theirs: Record) -> bool:
        """A file with secrets has more than one without, though the two are of the same state."""
        if not (isinstance(ours, Item) and isinstance(theirs, Item)):
            return False
        is_stand_in = self._system.public.is_stand_in
        return is_stand_in(ours) and self._is_secret(theirs) and not is_stand_in(theirs)

    def _hides_it(self, base: Record, ours: Record, theirs: Record) -> bool:
        """It is they who have made a secret of it, and who keep the truth."""
        is_stand_in = isinstance(theirs, Item) and self._system.public.is_stand_in(theirs)
        return is_stand_in and not self._is_secret(base) and not self._is_secret(ours)

    def _without_a_stand_in(self, base: Record | None, ours: Item, theirs: Item) -> Item:
        """What a tile was only shown as never takes the place of what it is."""
        is_stand_in = self._system.public.is_stand_in
        if not is_stand_in(theirs) or is_stand_in(ours) or (isinstance(base, Item) and is_stand_in(base)):
            return theirs
        if base and self._hides_it(base, ours, theirs):
            return theirs
        front = base if isinstance(base, Item) else ours
        return replace(front, place=theirs.place, marked=min(theirs.marked, front.dots), coins=theirs.coins)

    def _changes(self, base: Record | None, ours: Record, theirs: Record) -> Iterator[FieldChange]:
        for change in fields.changes(self._system.wording, base, ours, theirs):
            if change.keys in (("place",), ("leader",)) and not all(map(self.stays, owners(theirs))):
                continue
            if change.keys != ("place",) or not isinstance(reached := self._within_reach(theirs), Item):
                yield change
                continue
            here, there = _carrier(self._ours, ours), _carrier(self._theirs, theirs)
            was = _carrier(self._base, base) if base else ""
            move = replace(change, value=reached.place.model_dump())
            # Where both moved it, only a change of hands matters.
            if not change.conflict and (here == was or there != was):
                yield move
            elif there not in (here, was):
                yield replace(move, conflict=here != was)

    def _is_counted(self, key: str, change: FieldChange) -> bool:
        """With no proof of the base, an amount on which both sides agree stays as it is."""
        if not change.summed or key not in self._ancestry.unproven:
            return False
        here, there = (value_at(side[key].model_dump(), change.keys) for side in (self._ours, self._theirs))
        return bool(here == there)

    def _weighed(self, key: str, change: FieldChange) -> FieldChange:
        """It is asked if the base cannot be relied on for it."""
        ancestry = self._ancestry
        asked = (
            (key in ancestry.maybe_older and not change.keeps_ours)
            or (key in ancestry.unproven and change.summed)
            or (key, change.keys) in ancestry.reverted
            or (change.keys == ("coins",) and self._heap_in_dispute and self._has_more_coins(key))
        )
        return replace(change, conflict=True) if asked else change

    def _has_more_coins(self, key: str) -> bool:
        return bool(getattr(self._theirs[key], "coins", 0) > getattr(self._base.get(key), "coins", 0))

    def _take(self, ours: Record, changes: list[FieldChange]) -> Record:
        """The app's own bookkeeping goes along unsaid, unless everything that was said is declined."""
        if not changes:
            return ours
        unsaid, taken, offered = [change for change in changes if change.quiet], list[FieldChange](), False
        for name, group in self._grouped(ours, [change for change in changes if not change.quiet]).items():
            conflict = any(change.conflict for change in group)
            if (line := self._lines.updated(ours, group, changes)) is None:
                unsaid += group
                continue
            offered = True
            if self._offer(ours.id, line, f"{ours.id} {name}", conflict):
                taken += group
        if not taken and (offered or ours.id in self._ancestry.maybe_older):
            return ours
        record = fields.applied(ours, (*unsaid, *taken))
        require_valid(self._campaign, self._system, record)
        if isinstance(record, Character) and record.is_adventurer == bool(record.leader):
            raise Refusal("Only a follower has a leader.")
        return record

    def _grouped(self, ours: Record, changes: list[FieldChange]) -> dict[str, list[FieldChange]]:
        """What is taken or declined as one: a track, an effect, a role with its leader, and a secret tile's front."""
        is_secret = self._is_secret(ours) or self._is_secret(self._theirs[ours.id])
        groups: dict[str, list[FieldChange]] = {}
        for change in changes:
            keys = change.keys[:2] if change.keys[0] in ("tracks", "effects") else change.keys
            name = "front" if is_secret and keys[0] not in _OF_THE_COPY else ".".join(keys)
            groups.setdefault("role" if name == "leader" else name, []).append(change)
        return groups
