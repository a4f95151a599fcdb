"""Bringing in an adventure or a dungeon, unexplored. It only adds: what the campaign has already stays as it is."""

from collections import Counter
from collections.abc import Mapping, Sequence

from crowns_desktop.engine import invariants
from crowns_desktop.engine.dungeons import parts, tabs
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange import adventures
from crowns_desktop.exchange.merge import merge_cards, placing
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import HOARD, Adventure, Dungeon, Hoard, Wanderer
from crowns_desktop.model.item import Item
from crowns_desktop.model.journal import Rumor
from crowns_desktop.model.referee_record import RefereeRecord, references
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted, quoted
from crowns_desktop.systems.registry import MONSTERS
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views.differences import subject_of
from crowns_desktop.views.rule_system import RuleSystem


def merge(play: Play, system: RuleSystem, parsed: ParsedFile, choices: Mapping[str, bool]) -> list[ReportLine]:
    if not play.campaign.is_referees:
        raise Refusal("It is an adventure, which only a referee’s campaign can hold.")
    records = [one.unplayed() for one in parsed.records]
    file = Campaign.of((*records, *parsed.items))
    _require_whole(play.campaign, system, parsed, file)
    cards = merge_cards.merge(play, system, parsed.cards, False, choices)
    report, taken = [], []
    for one in (one for kind in (Adventure, Dungeon, Rumor, *MONSTERS) for one in file.in_order(kind)):
        name = subject_of(one, file, system)
        if _is_here(play.campaign, one):
            report.append(ReportLine("skipped", name, "Already in the campaign"))
            continue
        rooms = [room for room in parts.rooms_of(file, one.id) if room.number or not room.corridor]
        note = counted(len(rooms), "room") if isinstance(one, Dungeon) else ""
        report.append(line := ReportLine("added", name, note, key=one.id, taken=choices.get(one.id, True)))
        if line.taken:
            taken.append(one)
    coming = {one.id: one for one in (*taken, *adventures.with_parts(records, (one.id for one in taken)))}
    _add(play, file, list(coming.values()), cards.new_ids)
    invariants.settle(play)
    if dungeons := [one for one in taken if isinstance(one, Dungeon)]:
        tabs.show(play, "edit", dungeons[0].id)
    return [*report, *cards.report]


def _require_whole(campaign: Campaign, system: RuleSystem, parsed: ParsedFile, file: Campaign) -> None:
    """Nothing in it is lost in silence, and nothing points out of it."""
    if parsed.characters or parsed.charts:
        raise Refusal("An adventure holds no characters and no tables. Give it the scope “campaign”.")
    owned = {one.id for one in adventures.with_parts(list(file.referee_records()), file.table(Dungeon))}
    owned |= {tile.id for tile in parts.unfound_tiles(file)}
    for record in file.records().values():
        with refusals_about(parsed.places[record.id]):
            require_valid(campaign, system, record)
            for field, table in references(type(record)).items() if isinstance(record, RefereeRecord) else ():
                target = file.find(key) if (key := getattr(record, field)) is not None else None
                if key is not None and (target is None or table != target.TABLE):
                    raise Refusal(f"The {field} {quoted(key)} is missing.")
            if record.id not in owned and not isinstance(record, (Adventure, Rumor, *MONSTERS)):
                raise Refusal("It belongs to none of the file’s dungeons.")


def _is_here(campaign: Campaign, record: RefereeRecord) -> bool:
    """A monster is known by its name."""
    if isinstance(record, MONSTERS):
        return record.name.casefold() in {one.name.casefold() for one in adventures.bestiary(campaign)}
    return record.id in campaign.table(type(record))


def _add(play: Play, file: Campaign, records: Sequence[RefereeRecord], card_ids: Mapping[str, str]) -> None:
    """Each keeps its id unless that is taken, and comes after those of its kind."""
    tiles = [tile for one in records if isinstance(one, Hoard) for tile in file.within(None, one.zone)]
    ids = {one.id: play.new_id() if play.campaign.has_id(one.id) else one.id for one in (*records, *tiles)}
    inside = {*ids.values(), *play.campaign.table(Adventure)}
    ends = Counter[type[RefereeRecord]]()
    for one in play.campaign.referee_records():
        ends[type(one)] = max(ends[type(one)], one.position + 1)
    added = []
    for one in sorted(records, key=lambda one: (one.position, one.id)):
        pointing = ("id", *references(type(one)), *(("encounter",) if isinstance(one, Wanderer) else ()))
        fields: dict[str, object] = {field: card_ids[value] for field, value in one if str(value) in card_ids}
        fields |= {field: ids[key] for field in pointing if (key := getattr(one, field)) in ids}
        added.append(adventures.within(one.with_fields({**fields, "position": ends[type(one)]}), inside))
        ends[type(one)] += 1
    laid = [_renamed(tile, ids, card_ids) for tile in tiles]
    play.put_all((*added, *laid))
    placing.find_room(play, laid)


def _renamed(tile: Item, ids: Mapping[str, str], card_ids: Mapping[str, str]) -> Item:
    if tile.place.owner:
        place = replace(tile.place, owner=ids[tile.place.owner])
    else:
        place = replace(tile.place, zone=HOARD + ids[tile.place.zone.removeprefix(HOARD)])
    return replace(tile, id=ids[tile.id], entry=card_ids.get(tile.entry, tile.entry), place=place, printed="")
