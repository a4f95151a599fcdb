"""Bringing in characters and tiles. Someone who is already here becomes as the file has them."""

from collections.abc import Mapping, Sequence

from pydantic import JsonValue

from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine, Result
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, GROUND, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import quoted
from crowns_desktop.progress import tracked


def merge(play: Play, parsed: ParsedFile, card_ids: Mapping[str, str]) -> tuple[list[Item], list[ReportLine]]:
    """Put the records in as the file has them. Gives the tiles put, which may not fit yet, and what was left out."""
    before = play.campaign
    records: list[Character | Item] = [*parsed.characters, *parsed.items]
    for record in records:
        if before.has_id(record.id) and record.id not in before.table(type(record)):
            raise Refusal(f"{record.name}: The id {quoted(record.id)} belongs to something else in this campaign.")
    left_out: list[ReportLine] = []
    arrived = _put_characters(play, parsed, card_ids, left_out)
    dismissed = [one for one in before.characters.values() if one.leader in arrived and one.id not in arrived]
    replaced = {*arrived, *(one.id for one in dismissed)}
    carriers: dict[str | None, str | None] = {None: None, **{one.id: one.id for one in parsed.characters}}
    tiles: dict[str, Item] = {}
    for item in tracked(parsed.items, "Adding the tiles"):
        carrier = carriers[item.id] = carriers[item.place.owner]
        holder = before.carrier(before.items[item.id].place) if item.id in before.items else None
        if carrier and carrier not in arrived:
            continue
        if holder and holder.id not in replaced:
            left_out.append(ReportLine("skipped", slots.title(play, item), f"{holder.name} has it now", item))
            if item.kind == COINS and item.place.owner in arrived:
                payer = play.character(item.place.owner)
                play.put(replace(payer, coins=max(0, payer.coins - item.coins)))
            continue
        if item.place.owner != carrier and item.place.owner not in tiles:
            # Its sack stays with someone else, so it needs a new place.
            item = replace(item, place=Place(owner=carrier, zone=GROUND))
            if item.kind == COINS:
                continue
        tiles[item.id] = replace(item, entry=card_ids[item.entry]) if item.entry in card_ids else item
    play.put_all(tiles.values())
    for owner in tracked(sorted(replaced), "Removing what the file lacks"):
        for item in before.within(owner):
            if item.id not in tiles:
                play.remove(item)
    for follower in dismissed:
        play.remove(follower)
    return list(tiles.values()), left_out


def _put_characters(
    play: Play, parsed: ParsedFile, card_ids: Mapping[str, str], left_out: list[ReportLine]
) -> set[str]:
    """Who is absent is this table's own affair, unless a whole campaign brings someone new."""
    characters = parsed.characters
    here, in_file, arrived = play.campaign.characters, {one.id for one in characters}, []
    end = max((one.position + 1 for one in here.values()), default=0)
    for at, character in enumerate(tracked(characters, "Adding the characters")):
        known = here.get(character.id)
        if known and character.leader and known.leader not in in_file:
            note = f"Follows {here[known.leader].name} now" if known.leader else "An adventurer now"
            left_out.append(ReportLine("skipped", known.name, note, known))
            continue
        extras = {key: _renamed(value, card_ids) for key, value in character.extras.items()}
        absent = known.absent if known else character.absent and parsed.scope == "campaign"
        position = known.position if known else end + at
        arrived.append(replace(character, position=position, absent=absent, extras=extras))
    play.put_all(arrived)
    return {one.id for one in arrived}


def _renamed(value: JsonValue, ids: Mapping[str, str]) -> JsonValue:
    if isinstance(value, dict):
        return {ids.get(key, key): _renamed(inner, ids) for key, inner in value.items()}
    if isinstance(value, list):
        return [_renamed(inner, ids) for inner in value]
    return ids.get(value, value) if isinstance(value, str) else value


def report(play: Play, before: Campaign, parsed: ParsedFile, left_out: Sequence[ReportLine]) -> list[ReportLine]:
    """Each character of the file, and each character or tile that came, changed or went."""
    found: dict[str, ReportLine] = {}
    busy: set[str] = set()
    for change in tracked(play.changes(), "Listing the changes"):
        record = change.record
        result: Result = "added" if change.before is None else "removed" if change.after is None else "updated"
        if isinstance(record, Character):
            found[record.id] = ReportLine(
                result, record.name, _role_or_background(play.campaign if change.after else before, record), record
            )
        elif isinstance(record, Item):
            carrier = (play.campaign if change.after else before).carrier(record.place)
            busy.add(carrier.id if carrier else "")
            where = "On the ground" if record.place.zone == GROUND else "In storage"
            found[record.id] = ReportLine(result, slots.title(play, record), carrier.name if carrier else where, record)
    skipped = {one.subject.id for one in left_out if isinstance(one.subject, Character)}
    for character in parsed.characters:
        if character.id not in found and character.id not in skipped:
            same = character.id not in busy
            note = "Already the same" if same else "Only their tiles"
            found[character.id] = ReportLine("skipped" if same else "updated", character.name, note, character)
    return sorted((*found.values(), *left_out), key=lambda one: not isinstance(one.subject, Character))


def _role_or_background(campaign: Campaign, character: Character) -> str:
    return f"Follows {campaign.character(character.leader).name}" if character.leader else character.background
