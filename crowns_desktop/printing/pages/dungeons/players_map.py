"""A dungeon as far as it has been explored. The context has only what the players know."""

from crowns_desktop.engine.dungeons import parts
from crowns_desktop.model.dungeons import Dungeon, Room
from crowns_desktop.printing.dungeons.layout import lay_out
from crowns_desktop.printing.dungeons.plan import plan_of
from crowns_desktop.printing.layout.blocks import Block, column_width, heading, paragraph, run_in, space, stacks
from crowns_desktop.printing.layout.page_frame import LINES_TOGETHER, Flow, Page
from crowns_desktop.printing.pages.dungeons.map_sheets import legend, masthead, place_map
from crowns_desktop.printing.pages.print_context import PrintContext

_COLUMNS = 2


def players_pages(context: PrintContext, dungeon_id: str) -> list[Page]:
    """A page for each level. Rooms that are not on a grid are listed."""
    campaign, flow, width = context.campaign, Flow(context.frame), context.frame.width
    levels = parts.levels_of(campaign, dungeon_id)
    for level in levels:
        name, named = campaign.get(Dungeon, dungeon_id).name, level.name if len(levels) > 1 else ""
        top = masthead(context, name, named, "As far as it has been explored")
        if (layout := lay_out(campaign, level.id, explored=True, numbered=False)).pieces:
            under = legend(plan_of(campaign, level.id, True, False, False), width, context.measure)
            place_map(context, flow, layout, top, " · ".join(filter(None, (name, named))), under)
        else:
            flow.new_page()
            flow.place(top)
        rooms = [
            block for room in parts.rooms_on(campaign, level.id) if not room.box for block in _entry(context, room)
        ]
        flow.pour_columns(rooms, _COLUMNS, heading("Rooms", width, context.measure))
    return flow.pages


def _name(room: Room) -> str:
    """With no number, since a gap in the numbers would tell of a room."""
    return room.name or ("A corridor" if room.corridor else f"A {room.size} room")


def _entry(context: PrintContext, room: Room) -> list[Block]:
    campaign, width, measure = context.campaign, column_width(context.frame.width, _COLUMNS), context.measure
    ways = []
    for passage in parts.passages_of(campaign, room.id):
        beyond = campaign.table(Room).get(passage.beyond(room.id) or "")
        ways.append(_name(beyond) if beyond else "Outside" if passage.outside else "Unexplored")
    lines = [
        *paragraph(_name(room), width, 11, measure, "bold"),
        *paragraph(room.aloud, width, 9.5, measure, "italic"),
        *(run_in("Ways on", " · ".join(ways), width, 9.5, measure) if ways else ()),
    ]
    return stacks([*lines, space(8)], LINES_TOGETHER)
