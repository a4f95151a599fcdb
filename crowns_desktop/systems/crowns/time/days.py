"""What each day costs: rations, feed, sleep and wages."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.character import conditions, roles
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.state import Unfinished, campaign_state, character_state, set_character_state
from crowns_desktop.systems.crowns.terms import SUPPLIES
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH

MEAL_PRICE = 5
"""A seventh of a week's board."""
BEDROLL_WEARS = 5


@dataclass(frozen=True)
class Pastime:
    """How the party spends a stretch of time."""

    busy: bool = False
    """Nobody can sleep meanwhile."""
    sheltered: bool = False
    """Nothing wanders by."""
    provided_for: bool = False
    """The days need no rations or sleep."""
    heeding: bool = False
    """An omen stops it, as an encounter does."""
    aboard: bool = False
    """Passengers sleep where they sit, and can buy food on the way."""
    asleep: Collection[str] = ()
    reward: Callable[[], Asking[None]] | None = None
    """What the whole stretch earns. It comes in the last turn, so nothing that is cut short has it."""
    unfinished: Unfinished | None = None
    """What is left to carry on with, if it is cut short."""


def accrue_wages(play: Play) -> None:
    for member in play.campaign.party():
        if (hired := character_state(member)).wage:
            set_character_state(play, member.id, owed=(owed := hired.owed + hired.wage))
            if owed // (7 * hired.wage) > hired.owed // (7 * hired.wage):
                play.notify(
                    f"{member.name}’s wages are due",
                    f"{owed:,} crowns. Unpaid followers save for loyalty.",
                    mark="open",
                )


def eats(character: Character) -> bool:
    """Whose food and sleep are counted. A hireling sees to their own."""
    return character.is_adventurer or (roles.is_animal(character) and roles.role_of(character).eats)


def has_food(campaign: Campaign, character: Character) -> bool:
    if roles.is_animal(character):
        return bool(gear.in_party(campaign, "feed"))
    return bool(gear.supply_left(character, "rations") or gear.carried(campaign, character.id, "food"))


def without_food(campaign: Campaign, characters: list[Character]) -> set[str]:
    """All animals share the party's feed, so it is looked for once."""
    animals = [one for one in characters if roles.is_animal(one)]
    unfed = animals if animals and not has_food(campaign, animals[0]) else []
    return {
        one.id
        for one in (*unfed, *(one for one in characters if not (roles.is_animal(one) or has_food(campaign, one))))
    }


def use_ration(play: Play, who: str, feed: Sequence[Item] | None = None) -> bool:
    """Mark a dot of rations, or of food that stands in for them; for an animal, of anyone's feed.

    Whoever feeds many animals finds the party's `feed` once, and passes it.
    """
    character = play.character(who)
    if roles.is_animal(character):
        sacks = gear.in_party(play.campaign, "feed") if feed is None else feed
        left = (play.campaign.items.get(sack.id) for sack in sacks)
        food = next((sack for sack in left if sack and not sack.spent), None)
    elif gear.supply_left(character, "rations"):
        gear.mark_supply(play, who, "rations")
        return True
    else:
        food = next(iter(gear.carried(play.campaign, who, "food")), None)
    if food:
        gear.mark(play, food.id)
    return food is not None


def refill_supplies(play: Play, who: str) -> None:
    for supply in SUPPLIES:
        play.put(play.character(who).with_track(supply, 0))


def after_meal(play: Play, who: str) -> str:
    return conditions.clear(play, who, ["starving"], 1) if conditions.has_remedy(play.campaign, "starving") else ""


def after_sleep(play: Play, who: str) -> str:
    play.system.follow_rest(play, who, "sleep")
    return conditions.clear(play, who, ["exhausted"]) if conditions.has_remedy(play.campaign, "exhausted") else ""


def _end_of_day(turn: int) -> int:
    return (turn // DAY + 1) * DAY


def feed_today(play: Play, who: str) -> None:
    """Nothing more is due at the end of this day."""
    set_character_state(play, who, fed_until=_end_of_day(campaign_state(play.campaign).turn))


def wake(play: Play, who: str) -> str:
    """A watch of sleep is over. It serves the day that it began in or, if that has had its sleep, this one."""
    now, slept = campaign_state(play.campaign).turn, character_state(play.character(who)).slept_until
    set_character_state(play, who, slept_until=_end_of_day(now - WATCH if slept <= now - WATCH else now - 1))
    return after_sleep(play, who)


def sleep_throughout(play: Play, who: str, turns: int) -> None:
    """Each day that the next `turns` touch has its sleep."""
    set_character_state(play, who, slept_until=_end_of_day(campaign_state(play.campaign).turn + turns - 1))


def eat(play: Play, who: str, food_id: str | None = None) -> None:
    """Have the day's meal now."""
    character = gear.able(play, who)
    if character_state(character).fed_until > campaign_state(play.campaign).turn and not conditions.held(
        play.campaign, who, ["starving"]
    ):
        raise Refusal(f"{character.name} has already eaten today.")
    if food_id:
        gear.mark(play, gear.user_of(play, food_id)[1].id)
    elif not use_ration(play, who):
        raise Refusal(f"{character.name} has nothing to eat.")
    play.name = f"{character.name}’s meal"
    finish_meal(play, character)


def finish_meal(play: Play, character: Character) -> None:
    feed_today(play, character.id)
    play.tell(f"{character.name} eats", after_meal(play, character.id))


def shortage(campaign: Campaign, days: int) -> str:
    """Whose food will not last that many days, in a sentence; or nothing."""
    party = campaign.party()
    lasts = {
        one.name: gear.supply_left(one, "rations") + sum(item.clear for item in gear.carried(campaign, one.id, "food"))
        for one in party
        if one.is_adventurer
    }
    if animals := [one for one in party if roles.is_animal(one) and eats(one)]:
        feed = sum(item.clear for item in gear.in_party(campaign, "feed"))
        lasts[animals[0].name if len(animals) == 1 else "the animals"] = feed // len(animals)
    short = [f"{name} {count}" for name, count in lasts.items() if count < days]
    return f"Days of food, of the {days} needed: {', '.join(short)}." if short else ""
