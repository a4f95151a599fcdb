"""Each change that a merge offers, in the history's words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from crowns_desktop.exchange.merge import fields
from crowns_desktop.exchange.merge.fields import FieldChange
from crowns_desktop.exchange.report import ReportLine, Result
from crowns_desktop.exchange.versions import part_of
from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import HOARD
from crowns_desktop.model.item import GROUND, Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views.differences import account_of, subject_of
from crowns_desktop.views.rule_system import RuleSystem


@dataclass(frozen=True)
class Lines:
    campaign: Campaign
    offered: Campaign
    """The campaign with all that the file would add."""
    system: RuleSystem

    def added(self, record: Record) -> ReportLine:
        return self._line("added", record, self._whose(record, "gains it"))

    def removed(self, record: Record) -> ReportLine:
        return self._line("removed", record, self._whose(record, "loses it"))

    def replaced(self, ours: Record, theirs: Record) -> ReportLine:
        return self._told(ours, theirs) or self._line("updated", ours, "As the file has it")

    def updated(self, ours: Record, group: Sequence[FieldChange], every: Sequence[FieldChange]) -> ReportLine | None:
        """None if it is nothing that a player would see. A change that makes no sense alone is told among `every`."""
        bookkeeping = [change for change in every if change.quiet]
        try:
            return self._told(ours, self._valid(ours, (*bookkeeping, *group)))
        except Refusal:
            others = [change for change in every if change not in group]
            return self._told(self._valid(ours, others, or_else=ours), self._valid(ours, every))

    def whereabouts(self, ours: Record, parts: Collection[str]) -> ReportLine | None:
        """Of one that the file has, and that has here gone to someone for whom the file does not speak."""
        if part_of(self.campaign, ours) in parts:
            return None
        if isinstance(ours, Character):
            note = f"Follows {self.campaign.character(ours.leader).name} now" if ours.leader else "An adventurer now"
        elif isinstance(ours, Item) and (carrier := self.campaign.carrier(ours.place)):
            note = f"{carrier.name} has it now"
        else:
            note = f"{self._place(ours)} here"
        return self._line("skipped", ours, note)

    def _valid(self, ours: Record, changes: Sequence[FieldChange], or_else: Record | None = None) -> Record:
        try:
            require_valid(self.campaign, self.system, record := fields.applied(ours, changes))
        except Refusal:
            if or_else is None:
                raise
            return or_else
        return record

    def _told(self, before: Record, after: Record) -> ReportLine | None:
        if (account := account_of(Change(before, after), self.campaign, self.offered, self.system)) is None:
            return None
        first, *others = account.differences
        subject = after if isinstance(after, Card | Character) else None
        if others:
            return ReportLine("updated", account.subject, "; ".join(one.words for one in (first, *others)), subject)
        return ReportLine("updated", account.subject, first.label, subject, before=first.before, after=first.after)

    def _line(self, result: Result, record: Record, note: str) -> ReportLine:
        subject = record if isinstance(record, Card | Character) else None
        return ReportLine(result, subject_of(record, self.offered, self.system), note, subject)

    def _whose(self, record: Record, deed: str) -> str:
        carrier = self.campaign.carrier(record.place) if isinstance(record, Item) else None
        return f"{carrier.name} {deed}" if carrier else self._place(record)

    def _place(self, record: Record) -> str:
        if isinstance(record, Character):
            return f"Follows {self.offered.character(record.leader).name}" if record.leader else record.background
        if not isinstance(record, Item):
            return ""
        if carrier := self.offered.carrier(record.place):
            return carrier.name
        outermost = self.offered.items.get(record.place.owner or "", record)
        if outermost.place.zone.startswith(HOARD):
            return "Prepared treasure"
        if outermost.place.is_left:
            return "Left behind"
        return "On the ground" if outermost.place.zone == GROUND else "In storage"
