"""A dead adventurer's belongings pass to another."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.item import COINS, CONDITION, Place
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import creation
from crowns_desktop.systems.crowns.place.records import Holding
from crowns_desktop.systems.crowns.referee.warbands.records import Warband
from crowns_desktop.systems.crowns.state import character_state, set_character_state
from crowns_desktop.systems.crowns.terms import MIND
from crowns_desktop.systems.crowns.trade import money


def bequeath(play: Play, who: str) -> Asking[None]:
    """Coins, savings, gear, followers, property and warbands go to the heir. What does not fit is dropped."""
    dead = play.character(who)
    living = [one for one in play.campaign.party() if one.is_adventurer and one.id != who]
    options = (
        Option("new", "A new adventurer", "Rolled now", suggested=True),
        *(Option(one.id, one.name) for one in living),
    )
    heir_id = yield from questions.choose(f"Who inherits from {dead.name}?", options)
    if heir_id == "new":
        yield from creation.roll_adventurer(play)
        heir_id = play.focus or ""
    heir = play.character(heir_id)
    play.name, play.focus = f"{heir.name}’s inheritance", heir_id
    play.tell(
        f"{heir.name} inherits from {dead.name}",
        f"{money.crowns(dead.coins + character_state(dead).banked)}, gear and followers.",
        mark="event",
    )
    set_character_state(play, heir_id, banked=character_state(heir).banked + character_state(dead).banked)
    set_character_state(play, who, banked=0)
    money.add_coins(play, who, -dead.coins)
    for item in play.campaign.items_of(who):
        if item.kind not in (COINS, CONDITION) and item.place.zone != MIND:
            # A weapon held in one hand takes its two slots again.
            loose = play.system.inventory.reshape(play.campaign, replace(item, place=Place()))
            slots.stow(play, loose, heir_id)
    money.receive(play, heir_id, dead.coins)
    for follower in play.campaign.followers_of(who):
        play.put(replace(follower, leader=heir_id))
    play.put_all(replace(one, owner=heir_id) for one in play.campaign.in_order(Holding) if one.owner == who)
    play.put_all(replace(one, leader=heir_id) for one in play.campaign.in_order(Warband) if one.leader == who)
