"""The Journey screen: the clock and what is pending, above a tab for each way of getting on."""

from collections.abc import Sequence

from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.party import resting
from crowns_desktop.systems.crowns.place.records import Mode
from crowns_desktop.systems.crowns.place.whereabouts import mode
from crowns_desktop.systems.crowns.referee.journey.areas import areas
from crowns_desktop.systems.crowns.referee.journey.modes import go
from crowns_desktop.systems.crowns.referee.journey.records import Area
from crowns_desktop.systems.crowns.time import calendar
from crowns_desktop.systems.crowns.views.actions import CLOCK
from crowns_desktop.systems.crowns.views.journey import language_tab, pending, wilderness_tab
from crowns_desktop.systems.crowns.vocabulary.described import Described
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH
from crowns_desktop.systems.crowns.vocabulary.screen_keys import LANGUAGE_TAB, WILDERNESS_TAB
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Group, InfoBox, Page, Paragraph

_TABS = {WILDERNESS_TAB: "Wilderness", LANGUAGE_TAB: "Language"}
_GROUPS = {WILDERNESS_TAB: wilderness_tab.groups, LANGUAGE_TAB: language_tab.groups}
_MODES: dict[Mode, Described] = {
    "settlement": Described(name="Settlement", text="Time passes in safety"),
    "dungeon": Described(name="Dungeon", text="Wandering monsters every three turns"),
    "wilderness": Described(name="Wilderness", text="Weather each day, and encounters at sunrise and sunset"),
}


def page(campaign: Campaign, tab: str = "") -> Page:
    waiting = tuple(pending.lines(campaign)) or (Paragraph("Nothing is waiting on the clock.", soft=True),)
    top = Group("", (_clock(campaign), InfoBox("pending", "Pending", waiting)))
    actions = (*CLOCK, Action("Rest…", resting.rest))
    return Page((top, *_GROUPS.get(tab, wilderness_tab.groups)(campaign)), actions=actions, tabs=_TABS)


def _clock(campaign: Campaign) -> InfoBox:
    now = calendar.date(campaign)

    def figure(label: str, field: calendar.DateField, most: int | None) -> Figure:
        return Figure(label, getattr(now, field), setter(calendar.set_date, field), most)

    seasons = (
        Chip(name.title(), at == now.season, intent(calendar.set_date, "season", at))
        for at, name in enumerate(calendar.SEASONS, start=1)
    )
    places = (Chip(one.name, key == mode(campaign), intent(go, key), one.text) for key, one in _MODES.items())
    day = figure("Day", "day", ruled(campaign, "season days"))
    parts = (
        Figures(
            (figure("Year", "year", None), day, figure("Watch", "watch", DAY // WATCH), figure("Turn", "turn", WATCH))
        ),
        Chips("Season", tuple(seasons), one_of=True),
        Chips("Party in", tuple(places), one_of=True),
    )
    return InfoBox("clock", now.time_of_day, parts, art="hourglass")


def on_paper(campaign: Campaign) -> Sequence[Group]:
    return [Group("Wilderness encounters", tuple(map(_table_on_paper, areas(campaign))))]


def _table_on_paper(area: Area) -> InfoBox:
    lines = (Paragraph(f"{face}. {line}") for face, line in enumerate(area.encounters, 1))
    return InfoBox(
        area.id, area.name, (*lines, Paragraph(area.omens and f"Omens: {area.omens}", soft=True)), art="footprints"
    )
