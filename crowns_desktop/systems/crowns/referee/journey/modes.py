"""Going underground, into the wilds, or back to safety."""

from crowns_desktop.engine.dungeons import tabs
from crowns_desktop.engine.exploring import place
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat.records import Encounter
from crowns_desktop.systems.crowns.place.records import Mode
from crowns_desktop.systems.crowns.place.whereabouts import leave_town, mode, set_journey
from crowns_desktop.systems.crowns.referee.journey import wandering
from crowns_desktop.systems.crowns.trade import services, treasure_xp
from crowns_desktop.systems.crowns.vocabulary.screen_keys import JOURNEY, WILDERNESS_TAB

_ENTERING: dict[Mode, tuple[str, str]] = {
    "settlement": ("The party is safe", "Nothing wanders here."),
    "dungeon": ("The party is in a dungeon", "Wandering monsters are rolled as the turns pass."),
    "wilderness": ("The party is in the wilds", "Encounters are rolled at sunrise and sunset."),
}


def enter(play: Play, new: Mode) -> None:
    if (old := mode(play.campaign)) != new:
        if "dungeon" in (old, new) and (at_hand := play.campaign.table(Encounter).get(FIGHT)):
            play.put(replace(at_hand, dungeon=new == "dungeon"))
        if new != "dungeon":
            place.step_out(play)
        if new != "settlement":
            leave_town(play)
        set_journey(play, mode=new, unchecked=0, reckless=False, lit=False, acts=(), rash_at=None, cut_short=0)
        play.tell(*_ENTERING[new], mark="event")
    if new == "settlement":
        set_journey(play, danger=1, miles_left=0)


def go(play: Play, new: Mode) -> Asking[None]:
    play.name = f"enter the {new}"
    was_away = services.is_away(play.campaign)
    enter(play, new)
    yield from wandering.look_ahead(play)
    if was_away and not services.is_away(play.campaign):
        yield from treasure_xp.come_home(play)
    if new == "dungeon":
        tabs.show(play, "play", "")
    elif new == "wilderness":
        play.screen = (JOURNEY, WILDERNESS_TAB)
