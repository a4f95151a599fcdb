"""The Journey screen's Wilderness tab: travel, the weather, and each area's encounters."""

from collections.abc import Iterator

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character.feats import has_scout
from crowns_desktop.systems.crowns.place.whereabouts import (
    journey,
    overrule,
    set_miles_left,
)
from crowns_desktop.systems.crowns.referee.encounter import bestiary, meeting
from crowns_desktop.systems.crowns.referee.journey import areas, travel, wandering
from crowns_desktop.systems.crowns.referee.journey.records import Area
from crowns_desktop.systems.crowns.time import weather
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Group, InfoBox, Line, Paragraph


def groups(campaign: Campaign) -> Iterator[Group]:
    yield Group("", (_travel(campaign), _weather(campaign)))
    here = areas.present(campaign)
    yield Group(
        "Encounters by area",
        tuple(_area(campaign, one, one == here) for one in sorted(areas.areas(campaign), key=lambda one: one != here)),
        note="1–3 belong to the route, 4–5 to the area, and 6 is rare. Name a monster, and the party meets it.",
        actions=(Action("+ Add an area", areas.add),),
        columns=1,
    )


def _travel(campaign: Campaign) -> InfoBox:
    known = journey(campaign)
    paces = (Chip(way.label, key == known.pace, intent(overrule, pace=key)) for key, way in travel.PACES.items())
    perilous = known.danger > 1
    country = (
        Chip("Difficult terrain", known.difficult, intent(overrule, difficult=not known.difficult), "3 miles a watch"),
        Chip("Twice as dangerous", perilous, intent(overrule, danger=1 if perilous else 2), "Two encounter dice"),
    )
    figures = (
        Figure("Miles a watch", travel.speed(known.pace, known.difficult)),
        Figure("Miles to go", known.miles_left, setter(set_miles_left), hint="For a journey without the map"),
    )
    return InfoBox(
        "travel",
        "Travel",
        (Figures(figures), Chips("", tuple(paces), one_of=True), Chips("", country)),
        subtitle="With a Scout, the party cannot be ambushed" if has_scout(campaign) else "",
        art=travel.PACES[known.pace].art,
        actions=(
            Action("Travel a watch", travel.travel_on, urgent=True),
            Action("Go off-road…", travel.leave_the_road, "A secret d6 changes the distance or the danger"),
        ),
    )


def _weather(campaign: Campaign) -> InfoBox:
    today, rough = weather.today(campaign), weather.rough_today(campaign)
    chips = (
        Chip(one.name, one == today, intent(weather.set_weather, one.key), f"On a 2d6 of {band}")
        for band, one in weather.in_season(campaign).items()
    )
    if rough:
        cloak = f" A worn {catalog.card(rough.cloak).name.lower()} gives +5." if rough.cloak else ""
        text = f"Each watch of travel, save VIT or gain Exhausted.{cloak} Sleeping out takes a bedroll and matches."
    else:
        text = "Fit for travel." if today else "It is rolled each morning that the party is in the wilds."
    return InfoBox(
        "weather",
        today.name if today else "Weather",
        (Paragraph(text, soft=not rough), Chips("", tuple(chips), one_of=True)),
        art=f"weather-{today.art if today else 'cloud'}",
        badge="Rough" if rough else "",
        actions=(Action("Roll the weather", weather.roll),),
        tone="blood" if rough else "ink",
    )


def _area(campaign: Campaign, area: Area, here: bool) -> InfoBox:
    lines = (
        Line(
            line,
            f"On a {face}"
            + (f" · meets: {bestiary.name_of(monster)}" if (monster := meeting.named_in(campaign, line)) else ""),
            setter(areas.write, area.id, face),
            menu=(Action("This happens now", intent(wandering.begin, line)),),
        )
        for face, line in enumerate(area.encounters, start=1)
    )
    rolls = (Action("Roll an encounter", wandering.spring), Action("Roll an omen", intent(wandering.spring, omen=True)))
    return InfoBox(
        area.id,
        area.name,
        (*lines, Paragraph(area.omens, setter(areas.set_omens, area.id), "Omens to have at hand", soft=True)),
        art="map-pine",
        rename=setter(areas.rename, area.id),
        badge="The party is here" if here else "",
        actions=rolls if here else (Action("Put the party here", intent(areas.move_to, area.id)),),
        menu=(record_edits.deleting(area),) if area.id in campaign.table(Area) else (),
        tone="gold" if here else "ink",
    )
