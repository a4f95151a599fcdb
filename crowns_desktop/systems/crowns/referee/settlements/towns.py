"""Founding and growing settlements, and the party's coming and going."""

from crowns_desktop.engine.exploring import place
from crowns_desktop.engine.maps.atlas import world_of
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.maps import Site
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character.names import unused_place_name
from crowns_desktop.systems.crowns.place import whereabouts
from crowns_desktop.systems.crowns.place.records import Service, Settlement
from crowns_desktop.systems.crowns.place.settlement_tables import tables
from crowns_desktop.systems.crowns.referee.journey import modes
from crowns_desktop.systems.crowns.referee.settlements.storefronts import collect
from crowns_desktop.systems.crowns.trade import treasure_xp
from crowns_desktop.systems.crowns.trade.services import here
from crowns_desktop.systems.crowns.vocabulary.screen_keys import PLACES_TAB, SETTLEMENTS


def found(play: Play, name: str, size: int) -> Settlement:
    return play.add(Settlement, name=name, size=size, services=tables().sizes[size].services)


def add(play: Play, name: str, size: int) -> None:
    """The party starts in a campaign's first settlement, so that adding one does not shut the market."""
    first = not play.campaign.table(Settlement)
    town = play.put(replace(found(play, name, size), here=first))
    play.name, play.screen = f"add {town.name}", (SETTLEMENTS, PLACES_TAB)
    if first:
        play.notify(f"The party is in {town.name}", "The market now offers what it has.")


def add_with_any_name(play: Play, size: int) -> None:
    add(play, unused_place_name(play.campaign, play.chance()), size)


def resize(play: Play, settlement_id: str, size: int) -> None:
    """Growing brings the services that set the new size apart from the old. Shrinking takes none away."""
    town, sizes = play.campaign.get(Settlement, settlement_id), tables().sizes
    new = [one for one in sizes[size].services if one not in (*sizes[town.size].services, *town.services)]
    play.name = f"change {town.name}’s size"
    play.put(replace(town, size=size, services=(*town.services, *new)))
    if size > town.size:
        gained = ", ".join(tables().services[one].name.lower() for one in new)
        play.log(f"{town.name} grows into a {sizes[size].name.lower()}", f"New: {gained}." if new else "")


def toggle_service(play: Play, settlement_id: str, service: Service) -> None:
    town = play.campaign.get(Settlement, settlement_id)
    play.name = f"change {town.name}’s services"
    play.put(replace(town, services=tuple({*town.services} ^ {service})))


def arrive(play: Play, settlement_id: str) -> Asking[None]:
    """Treasure gives its xp, and storefronts their profit."""
    town = play.campaign.get(Settlement, settlement_id)
    if town != here(play.campaign):
        whereabouts.leave_town(play)
        place.step_out(play)
        play.put(replace(town, here=True))
        play.tell(f"The party arrives in {town.name}", mark="event")
        _mark_on_map(play, town)
    yield from treasure_xp.come_home(play)
    yield from collect(play, town.id)
    play.name = f"arrive in {town.name}"


def arrive_anywhere(play: Play) -> Asking[None]:
    """The way home in a campaign that names no settlements."""
    modes.enter(play, "settlement")
    yield from treasure_xp.come_home(play)
    play.name = "reach a settlement"


def _mark_on_map(play: Play, town: Settlement) -> None:
    for site in (site for site in play.campaign.in_order(Site) if site.settlement == town.id):
        play.put(replace(site, hidden=False, concealed=False))
        play.put(replace(world_of(play.campaign), site=site.id, route=None, covered=0))


def set_out(play: Play) -> None:
    """Leave for the wilds, where the clock rolls for encounters."""
    if town := here(play.campaign):
        play.name = f"leave {town.name}"
        modes.enter(play, "wilderness")
