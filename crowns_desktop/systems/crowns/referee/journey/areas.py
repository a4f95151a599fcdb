"""The d6 tables of wilderness encounters, one for each area."""

from functools import cache

from crowns_desktop.engine.naming import next_in_series
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.place.whereabouts import journey, set_journey
from crowns_desktop.systems.crowns.referee.journey.records import Area

_UNWRITTEN = (*["Something on the route"] * 3, *["Something of this area"] * 2, "Something rare and strange")


@cache
def _ours() -> Area:
    return Area(id="first-area", **catalog.data("journey")["area"])


def areas(campaign: Campaign) -> list[Area]:
    """A campaign with no table of its own has ours, which becomes its own at the first change."""
    return campaign.in_order(Area) or [_ours()]


def present(campaign: Campaign) -> Area:
    return campaign.table(Area).get(journey(campaign).area or "") or areas(campaign)[0]


def _adopt(play: Play) -> None:
    if not play.campaign.table(Area):
        play.put(_ours())


def add(play: Play) -> None:
    _adopt(play)
    play.name = "add an area"
    play.add(Area, name=next_in_series("Area", [one.name for one in areas(play.campaign)]), encounters=_UNWRITTEN)


def _editing(play: Play, area_id: str, what: str) -> Area:
    _adopt(play)
    area = play.campaign.get(Area, area_id)
    play.name = f"change {area.name}’s {what}"
    return area


def rename(play: Play, area_id: str, name: str) -> None:
    play.put(replace(_editing(play, area_id, "name"), name=name))


def set_omens(play: Play, area_id: str, omens: str) -> None:
    play.put(replace(_editing(play, area_id, "omens"), omens=omens))


def write(play: Play, area_id: str, face: int, text: str) -> None:
    """Rewrite the line for one face of the die."""
    area = _editing(play, area_id, "encounters")
    lines = list(area.encounters)
    lines[face - 1] = text.strip() or _UNWRITTEN[face - 1]
    play.put(replace(area, encounters=tuple(lines)))


def move_to(play: Play, area_id: str) -> None:
    name = play.campaign.get(Area, area_id).name
    play.name = f"move to {name}"
    set_journey(play, area=area_id)
    play.log("The party enters another area", name)
