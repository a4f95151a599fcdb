"""The characters, caches, cards and dungeons that a job asks for."""

from dataclasses import dataclass

from crowns_desktop.engine.content import library
from crowns_desktop.engine.dungeons import parts
from crowns_desktop.engine.secrets.known import known_tile, known_to_players
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import Dungeon, Room
from crowns_desktop.model.item import CONDITION, GROUND, Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.job import SHEET_WORK, PrintJob
from crowns_desktop.printing.printed_cards import fingerprint
from crowns_desktop.views.rule_system import RuleSystem

MAX_EXTRA_CARDS = 10_000


@dataclass(frozen=True)
class Selection:
    known: Campaign
    """The campaign as the players know it, from which the characters and tiles come."""
    characters: list[Character]
    tiles: list[Item]
    """All that those characters carry; with the whole party, also what lies on the ground."""
    sheets: list[Character]
    blank_sheet: bool
    caches: list[Item]
    carried: list[Item]
    """The tiles that become cards."""
    extras: list[Card]
    """Cards that nobody carries, once for each copy."""
    work: int
    """About how long the job takes, counted in cards."""
    enclosed: frozenset[str]
    """The pictures that a fillable PDF carries with its characters, shown or not."""
    dungeons: list[Dungeon]
    maps: list[str]
    """The pictures of their levels."""
    treasure: list[tuple[Room, Item]]
    """What waits in their rooms, as the players will know it when they find it."""

    @property
    def pictures(self) -> set[str]:
        """The hash of every picture that the job may ask for."""
        portraits = (character.portrait for character in self.sheets)
        cards = (*self.tiles, *self.extras, *(tile for _, tile in self.treasure))
        return set(filter(None, (*portraits, *self.enclosed, *self.maps, *(card.picture for card in cards))))


def select(campaign: Campaign, system: RuleSystem, job: PrintJob) -> Selection:
    known = known_to_players(campaign, system)
    characters = _characters(known, job)
    tiles = [item for who in characters for item in known.within(who.id)]
    if job.characters is None:
        tiles += known.within(None, GROUND)

    with_sheets = job.what in ("all", "sheets")
    own_sheets = job.sheets in ("filled", "empty")
    sheets = [who for who in characters if with_sheets and (own_sheets if who.is_adventurer else job.followers)]
    caches = [item for item in tiles if with_sheets and job.caches and system.inventory.contents(item)]
    carried = tiles if job.what in ("all", "cards") and job.carried != "none" else []
    if job.carried == "new":
        carried = [item for item in carried if campaign.item(item.id).printed != fingerprint(system, item)]
    extras = _extras(campaign, system, job)

    blank_sheet = with_sheets and job.sheets == "blank"
    references = sum({"none": 0, "theirs": len(characters), "all": 2}[whose] for whose in (job.spells, job.feats))
    cards = (len(carried) + len(extras) + job.blank_cards) * (1 + job.backs)
    references += 4 * (job.referee + job.referees_map + job.players_map + (job.what == "referee"))
    work = cards + len(caches) + SHEET_WORK * (len(sheets) + blank_sheet + references + job.summary)
    enclosed = _enclosed(known, sheets) if job.fillable else frozenset()
    dungeons = _dungeons(known if job.dungeon_view == "players" else campaign, job)
    pages = job.dungeon_pages if job.dungeon_view == "referee" else ()
    rooms = [room for dungeon in dungeons for room in parts.rooms_of(campaign, dungeon.id)]
    levels = [level for dungeon in dungeons for level in parts.levels_of(campaign, dungeon.id)]
    maps = [level.picture for level in levels if level.picture and "key" in pages]
    treasure = _treasure(campaign, system, rooms) if "treasure" in pages else []
    work += 2 * len(rooms) + len(treasure)
    return Selection(
        known, characters, tiles, sheets, blank_sheet, caches, carried, extras, work, enclosed, dungeons, maps, treasure
    )


def _dungeons(campaign: Campaign, job: PrintJob) -> list[Dungeon]:
    every = campaign.in_order(Dungeon) if job.what == "dungeons" else []
    return [one for one in every if job.dungeons is None or one.id in job.dungeons]


def _treasure(campaign: Campaign, system: RuleSystem, rooms: list[Room]) -> list[tuple[Room, Item]]:
    hoards = ((room, hoard) for room in rooms for hoard in parts.hoards_in(campaign, room.id))
    return [
        (room, known_tile(tile, system.public)) for room, hoard in hoards for tile in parts.tiles_of(campaign, hoard)
    ]


def _enclosed(campaign: Campaign, sheets: list[Character]) -> frozenset[str]:
    leaders = {who.leader or who.id for who in sheets}
    company = [who for who in campaign.characters.values() if (who.leader or who.id) in leaders]
    tiles = [item for who in company for item in campaign.within(who.id)]
    cards = (*tiles, *library.used_by(campaign, company, tiles))
    return frozenset(filter(None, (*(who.portrait for who in company), *(card.picture for card in cards))))


def _characters(campaign: Campaign, job: PrintJob) -> list[Character]:
    if job.characters is None:
        return campaign.party_and_absent()
    chosen: dict[str, Character] = {}
    for key in job.characters:
        chosen[key] = campaign.character(key)
        chosen |= {follower.id: follower for follower in campaign.followers_of(key) if follower.status == "active"}
    return list(chosen.values())


def _extras(campaign: Campaign, system: RuleSystem, job: PrintJob) -> list[Card]:
    every = [card for group in library.catalog(system, campaign).values() for card in group]
    wanted = [*job.picked, *((card, job.spare_conditions) for card in every if card.kind == CONDITION)]
    if (count := job.blank_cards + sum(copies for _, copies in wanted)) > MAX_EXTRA_CARDS:
        raise Refusal(f"That is {count:,} extra cards. Print at most {MAX_EXTRA_CARDS:,} at a time.")
    return [*(every if job.what == "library" else ()), *(card for card, copies in wanted for _ in range(copies))]
