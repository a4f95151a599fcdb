"""Finding the base of a merge: for each part of the file, the state that it and this campaign last shared."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from crowns_desktop.exchange import versions
from crowns_desktop.exchange.merge import fields, past_states
from crowns_desktop.exchange.versions import WORLD, State, Version, both, covers, either, state_of
from crowns_desktop.history.merging import Keys
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import Item
from crowns_desktop.model.lineage import Lineage, Tally
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record, replace
from crowns_desktop.progress import tracked
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.views.rule_system import RuleSystem


@dataclass
class Ancestry:
    base: dict[str, Record] = field(default_factory=dict)
    """Told by this campaign's clock."""
    unproven: set[str] = field(default_factory=set)
    """Records whose base is a guess, or unknown. Nothing is removed or added up on the strength of that."""
    maybe_older: set[str] = field(default_factory=set)
    """Those of them that the file may have from before the base. Nothing of theirs is overwritten unasked."""
    reverted: set[tuple[str, Keys]] = field(default_factory=set)
    """What an earlier edit of the same export changed and this one does not, perhaps being of a fresh copy."""
    nothing_new: set[str] = field(default_factory=set)
    """The parts that this campaign has already merged, or has newer."""
    lineages: list[Lineage] = field(default_factory=list)
    """What to remember of the file."""


@dataclass(frozen=True)
class Tracer:
    campaign: Campaign
    system: RuleSystem
    history: CampaignFile | None
    on_our_clock: Callable[[Version], State]

    def trace(
        self, theirs: Mapping[str, State], clock: int, carried: Mapping[str, Sequence[Version]], whole: bool
    ) -> Ancestry:
        """`theirs` is each part as the file has it, by its `clock`. `whole` is for a campaign's file."""
        found, unmatched, carried = Ancestry(), {}, dict(carried)
        if whole and WORLD in carried:
            # An adventurer whom the file lacks may have been deleted there.
            lacking = [one.id for one in self.campaign.adventurers if one.id not in theirs]
            theirs = {**theirs, **{part: {} for part in lacking}}
            gone = [replace(carried[WORLD][-1], records={})]
            carried |= {part: gone for part in lacking if part not in carried}
        for part, state in tracked(theirs.items(), "Finding what was last shared"):
            here = self.campaign.characters
            anew = part != WORLD and part not in here and bool(state) and not (whole and here)
            traced = part in carried and self._trace(found, part, state, clock, carried[part], anew)
            if not traced and state and (part == WORLD or part in self.campaign.characters):
                unmatched[part] = state
        # A follower who has become an adventurer has a base in their old company.
        unmatched = {part: state for part, state in unmatched.items() if part not in found.base}
        self._match(found, unmatched, clock)
        for part in theirs.keys() - unmatched.keys() - {WORLD}:
            self._note_tiles_acquired(found, part, theirs)
        return found

    def _trace(
        self, found: Ancestry, part: str, state: State, clock: int, carried: Sequence[Version], anew: bool
    ) -> bool:
        """Whether the base is known for certain. An adventurer who comes `anew` has none."""
        stored = [] if anew else versions.remembered(self.campaign, part)
        ours = either((self.campaign.tally, *(one.tally for one in stored)))
        known, exported = versions.in_order((*stored, *carried)), carried[-1]
        theirs, earlier_edit = exported, None
        if state != exported.records:
            theirs, earlier_edit = _as_edited(exported, state, clock, known, ours)
            known.append(theirs)
        if covers(ours, theirs.tally) and not anew:
            found.nothing_new.add(part)
            found.base |= self.on_our_clock(theirs)
            return True
        shared = both(ours, theirs.tally)
        base = None if anew else self._state_at(shared, known)
        if base is None and not anew and ours and shared == ours:
            base = state_of(self.campaign, part)
        if state or base is not None:
            found.lineages.append(versions.lineage(part, known))
        if base is not None and earlier_edit:
            found.reverted |= self._reverted(exported.records, earlier_edit.records, state)
        found.base |= base or {}
        return base is not None

    def _state_at(self, tally: Tally, known: list[Version]) -> State | None:
        """After files have crossed, no one version is that state. It is their merge, which joins the `known`."""
        below = versions.newest(one for one in known if covers(tally, one.tally))
        if not below or either(one.tally for one in below) != tally:
            return None
        reached, state = below[0].tally, self.on_our_clock(below[0])
        for other in below[1:]:
            shared = both(reached, other.tally)
            if (base := self._state_at(shared, known) if shared else {}) is None:
                return None
            reached, state = either((reached, other.tally)), self._blend(base, state, self.on_our_clock(other))
            known.append(Version(reached, self.system.minutes(self.campaign), state))
        return state

    def _blend(self, base: State, one: State, other: State) -> State:
        """Where they conflict it keeps the base, so that the next merge asks again."""
        blended = {key: self._blend_record(base.get(key), one.get(key), other.get(key)) for key in {**one, **other}}
        return {key: record for key, record in blended.items() if record}

    def _blend_record(self, base: Record | None, one: Record | None, other: Record | None) -> Record | None:
        wording = self.system.wording
        if one is None or other is None or type(one) is not type(other):
            kept = one or other
            return kept if base is None else base if kept and fields.was_edited(wording, base, kept) else None
        changes = fields.changes(wording, base, one, other)
        if base is None:
            return None if any(change.conflict for change in changes) else one
        disputed = {change.keys for change in changes if change.conflict}
        back = [change for change in fields.between(wording, one, base) if change.keys in disputed]
        try:
            return fields.applied(one, (*(change for change in changes if not change.conflict), *back))
        except Refusal:
            return base

    def _reverted(self, exported: State, earlier: State, now: State) -> set[tuple[str, Keys]]:
        def edits(start: State) -> set[tuple[str, Keys]]:
            found: set[tuple[str, Keys]] = {(key, ()) for key in start.keys() ^ now.keys()}
            for key in start.keys() & now.keys():
                found |= {(key, one.keys) for one in fields.between(self.system.wording, start[key], now[key])}
            return found

        return edits(earlier) - edits(exported)

    def _match(self, found: Ancestry, theirs: Mapping[str, State], clock: int) -> None:
        ours = {part: state_of(self.campaign, part) for part in theirs}
        if not any(ours.values()):
            return
        matches = past_states.closest(self.history, self.campaign, ours, theirs) if self.history else {}
        for part, state in theirs.items():
            match = matches.get(part)
            # With no match, what a company has and the file lacks may have been spent. Another world never had it.
            unshared = {} if part == WORLD else {key: one for key, one in ours[part].items() if key not in state}
            base = self.on_our_clock(Version({}, clock, match.records)) if match else unshared
            found.base |= base
            found.unproven |= {*state, *base}
            if not (match and match.played_here):
                found.maybe_older |= {*state, *base}

    def _note_tiles_acquired(self, found: Ancestry, part: str, theirs: Mapping[str, State]) -> None:
        """A tile that is new to a company may lie elsewhere here. It is theirs, unless it has since been given away."""
        for key in theirs[part].keys() - found.base.keys():
            if (tile := self.campaign.items.get(key)) and (holder := versions.part_of(self.campaign, tile)) != part:
                shared = [one.records for one in versions.remembered(self.campaign, holder)[-1:]]
                if holder == WORLD:
                    found.base[key] = tile
                elif shared and isinstance(was := shared[0].get(key), Item):
                    found.base[key] = was


def _digest(*texts: str) -> str:
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:12]


def _as_edited(
    exported: Version, state: State, clock: int, known: Sequence[Version], ours: Tally
) -> tuple[Version, Version | None]:
    """A file edited by hand is one more change, named by its content. It follows any earlier edit of that export."""
    mark = f"edit {_digest(repr(sorted(exported.tally.items())))} "
    run = mark + _digest(*sorted(map(versions.spelt, state.values())))
    edits = [
        one
        for one in known
        if one.tally != exported.tally
        and {key: count for key, count in one.tally.items() if not key.startswith(mark)} == exported.tally
    ]
    earlier = edits[-1] if edits and run not in ours else None
    return Version({**(earlier or exported).tally, run: 1}, clock, state), earlier
