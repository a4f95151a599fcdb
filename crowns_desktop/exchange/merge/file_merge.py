"""A file's characters, tiles, cards and records as a side of a merge, and the merge from its start to its end."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pydantic import JsonValue, ValidationError

from crowns_desktop.engine.clock import DAY
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange import forgetting, versions
from crowns_desktop.exchange.merge import merge_cards, settling
from crowns_desktop.exchange.merge.ancestry import Ancestry, Tracer
from crowns_desktop.exchange.merge.merge_records import Merged, Merger
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.exchange.versions import WORLD, State, Version
from crowns_desktop.model.campaign import SETTINGS_ID, Campaign, Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Homebrew, Item
from crowns_desktop.model.referee_record import RefereeRecord, references
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record, replace
from crowns_desktop.model.words import quoted
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.views.rule_system import RuleSystem

_MOST_NAMED = 4


@dataclass(frozen=True)
class FileMerge:
    play: Play
    system: RuleSystem
    parsed: ParsedFile
    clock: int
    """The minutes on the file's."""
    before: Campaign
    """This campaign as the import found it."""
    choices: Mapping[str, bool]
    history: CampaignFile | None

    @property
    def _whole(self) -> bool:
        return self.parsed.scope == "campaign"

    def run(self) -> tuple[list[ReportLine], Settings | None]:
        """The report; and the party's savings when the two last shared them, if that is known."""
        play, parts, carried = self.play, self._parts(), dict(self.parsed.versions)
        in_file = {key: record for state in parts.values() for key, record in state.items()}
        self._require_references(in_file)
        left_out: list[ReportLine] = []
        if WORLD in parts:
            parts[WORLD], left_out = self._admitted(parts[WORLD])
        if WORLD in carried:
            carried[WORLD] = [replace(one, records=self._admitted(one.records)[0]) for one in carried[WORLD]]
        here = play.campaign.records() if parts else {}

        def as_shared(version: Version) -> State:
            return self._comparable(replace(version, records=forgetting.recalled(version.records, in_file, here)))

        tracer = Tracer(play.campaign, self.system, self.history, as_shared)
        ancestry = tracer.trace(parts, self.clock, carried, self._whole)
        admitted = {key: record for state in parts.values() for key, record in state.items()}

        cards = self._add_cards(ancestry)
        savings = ancestry.base.get(SETTINGS_ID)
        apart = {SETTINGS_ID, *(in_file.keys() - admitted.keys()), *cards.ids, *cards.new_ids.values()}
        ancestry.base = _renamed(ancestry.base, cards.new_ids, apart)
        as_sent = _renamed(admitted, cards.new_ids, apart)
        theirs = self._comparable(Version({}, self.clock, as_sent))
        ours = self._comparable(Version({}, self._now, play.campaign.records() if parts else {}))
        spoken_for = {*parts, *(one.id for one in self.before.adventurers if self._whole)}
        merged = Merger(play.campaign, self.system, ancestry, ours, theirs, spoken_for, self.choices).run()
        for key, record in merged.records.items():
            if record is theirs.get(key) and record and key not in ours:
                merged.records[key] = self.system.times.rebased(as_sent[key], self.clock, self._now)

        left_over = settling.put(play, merged, ancestry.base, theirs, keep_absent=self._whole)
        merged.report = _with_what_fell(merged.report, left_over)
        play.put_all(ancestry.lineages)
        return [*self._report(merged, ancestry), *cards.report, *left_out], savings if isinstance(
            savings, Settings
        ) else None

    @property
    def _now(self) -> int:
        return self.system.minutes(self.play.campaign)

    def _parts(self) -> dict[str, State]:
        parsed = self.parsed
        cards = [
            Homebrew.from_fields({**one.card.front(), "id": one.id, "entry": one.id})
            for one in parsed.cards
            if self._whole and one.id
        ]
        records: tuple[Record, ...] = (
            *map(self._with_likeness, parsed.characters),
            *parsed.items,
            *cards,
            *parsed.records,
        )
        file, parts = Campaign.of(records), dict[str, dict[str, Record]]({WORLD: {}} if self._whole else {})
        for record in records:
            parts.setdefault(versions.part_of(file, record), {})[record.id] = record
        if self._whole and parsed.settings:
            parts[WORLD][SETTINGS_ID] = versions.savings(parsed.settings)
        return dict(parts)

    def _with_likeness(self, character: Character) -> Character:
        """Format 1 has none to give, and so takes none away."""
        known = None if self.parsed.versions or character.likeness else self.before.characters.get(character.id)
        return replace(character, likeness=known.likeness) if known else character

    def _require_references(self, in_file: State) -> None:
        for record in self.parsed.records:
            for field, table in references(type(record)).items():
                if (key := getattr(record, field)) is not None:
                    target = in_file.get(key) or self.before.find(key)
                    if target is None or table != target.TABLE:
                        raise Refusal(f"{self.parsed.places[record.id]}: The {field} {quoted(key)} is missing.")

    def _admitted(self, world: State) -> tuple[State, list[ReportLine]]:
        """Without a second of what a campaign has only one of."""
        coming, left_out = [one for one in world.values() if isinstance(one, RefereeRecord)], []
        for singleton in self.system.singletons:
            if (admitted := singleton.admit(self.before, coming)) != coming:
                name = ": ".join(filter(None, (singleton.left_out, _names_left_out(coming, admitted))))
                left_out.append(ReportLine("skipped", name, singleton.reason))
                coming = admitted
        others = (one for one in world.values() if not isinstance(one, RefereeRecord))
        return {one.id: one for one in (*others, *coming)}, left_out

    def _comparable(self, version: Version) -> State:
        """By our clock. It goes by way of another, so that whatever is over reads alike on every side."""
        rebased, now = self.system.times.rebased, self._now
        try:
            return {
                key: rebased(rebased(record, version.clock, now + DAY), now + DAY, now)
                for key, record in version.records.items()
            }
        except ValidationError as error:
            raise versions.damaged() from error

    def _add_cards(self, ancestry: Ancestry) -> merge_cards.MergedCards:
        """A campaign's cards that this one has, or had, are merged as any record is. The rest are shelved."""
        own = self.play.campaign.table(Homebrew)
        names = {card.name for card in own.values()}
        cards = [
            one
            for one in self.parsed.cards
            if not self._whole or not (one.id in own or (one.id in ancestry.base and one.card.name not in names))
        ]
        return merge_cards.merge(self.play, self.system, cards, self.parsed.scope == "library", self.choices)

    def _report(self, merged: Merged, ancestry: Ancestry) -> list[ReportLine]:
        """The characters first, with a word on each to whom nothing happens."""
        report = merged.report
        if not self.before.characters:
            report = _with_records_counted(report, merged)
        named = {line.subject.id for line in report if isinstance(line.subject, Character)}
        tiles = (line.subject for line in report if isinstance(line.subject, Item) and line.key)
        busy = {one.id for tile in tiles if (one := self.play.campaign.carrier(tile.place))}
        for one in self.parsed.characters:
            if one.id not in named | busy and (known := self.play.campaign.characters.get(one.id)):
                seen = (one.leader or one.id) in ancestry.nothing_new
                report.append(ReportLine("skipped", known.name, "Nothing new" if seen else "No changes", known))
        return sorted(report, key=lambda line: not isinstance(line.subject, Character))


def _with_what_fell(report: Sequence[ReportLine], fallen: Sequence[ReportLine]) -> list[ReportLine]:
    """A new tile's own line says that it found no room."""
    others = {line.subject.id: line for line in fallen if isinstance(line.subject, Item | Character)}
    told = [
        replace(line, note=others.pop(line.key).note) if _adds_a_tile(line) and line.key in others else line
        for line in report
    ]
    return [*told, *others.values()]


def _adds_a_tile(line: ReportLine) -> bool:
    return line.result == "added" and isinstance(line.subject, Item)


def _names_left_out(records: Sequence[RefereeRecord], admitted: Sequence[RefereeRecord]) -> str:
    kept = {one.id: one for one in admitted}
    names = [name for one in records if kept.get(one.id) != one and (name := getattr(one, "name", ""))]
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")


def _with_records_counted(report: Sequence[ReportLine], merged: Merged) -> list[ReportLine]:
    """A campaign that is brought back whole has too many of the referee's records to list."""
    counts, kept = Counter[str](), []
    for line in report:
        if (
            line.result == "added"
            and not line.conflict
            and isinstance(new := merged.records.get(line.key), RefereeRecord)
        ):
            counts[new.PLURAL.replace("_", " ").capitalize()] += 1
        else:
            kept.append(line)
    return kept + [ReportLine("added", plural, f"{count:,}") for plural, count in counts.items()]


def _renamed(state: State, card_ids: Mapping[str, str], without: Iterable[str]) -> dict[str, Record]:
    """With the ids by which this library knows the file's cards."""
    renamed, left_out = {}, set(without)
    for key, record in state.items():
        if isinstance(record, Character) and card_ids:
            record = replace(record, extras={name: _with_ids(one, card_ids) for name, one in record.extras.items()})
        elif isinstance(record, Item) and record.entry in card_ids:
            record = replace(record, entry=card_ids[record.entry])
        if key not in left_out:
            renamed[key] = record
    return renamed


def _with_ids(value: JsonValue, ids: Mapping[str, str]) -> JsonValue:
    if isinstance(value, dict):
        return {ids.get(key, key): _with_ids(inner, ids) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_ids(inner, ids) for inner in value]
    return ids.get(value, value) if isinstance(value, str) else value
