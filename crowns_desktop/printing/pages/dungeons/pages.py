"""The pages of the dungeons that a job asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Dungeon, Room
from crowns_desktop.printing.layout.page_frame import Page
from crowns_desktop.printing.pages.dungeons.map_and_key import key_pages
from crowns_desktop.printing.pages.dungeons.players_map import players_pages
from crowns_desktop.printing.pages.dungeons.running import running_pages
from crowns_desktop.printing.pages.dungeons.table_room import room_pages
from crowns_desktop.printing.pages.print_context import PrintContext


def dungeon_pages(
    context: PrintContext, whole: Campaign, dungeons: Sequence[Dungeon]
) -> Iterator[tuple[str, list[Page]]]:
    """Each run of pages with its name. The context has only what the players know."""
    job, referees = context.job, replace(context, campaign=whole)
    for dungeon in dungeons:
        if job.dungeon_view == "players":
            yield f"{dungeon.name} - players’ map", players_pages(context, dungeon.id)
        elif job.dungeon_view == "referee":
            if "key" in job.dungeon_pages:
                yield dungeon.name, key_pages(referees, dungeon)
            tracker, foes = "tracker" in job.dungeon_pages, "foes" in job.dungeon_pages
            yield f"{dungeon.name} - turns and foes", running_pages(referees, dungeon, tracker, foes)
    if dungeons and job.dungeon_view == "room":
        for room in (whole.get(Room, key) for key in job.rooms):
            yield room.label, room_pages(referees, room)
