"""What the clock is counting towards, most pressing first."""

from collections.abc import Iterator

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns import effects
from crowns_desktop.systems.crowns.gear import lights
from crowns_desktop.systems.crowns.party import resuming, together
from crowns_desktop.systems.crowns.party.together import sleep_together
from crowns_desktop.systems.crowns.place.whereabouts import journey, mode
from crowns_desktop.systems.crowns.referee.journey import dungeon, wandering
from crowns_desktop.systems.crowns.referee.warbands import upkeep
from crowns_desktop.systems.crowns.state import campaign_state, character_state
from crowns_desktop.systems.crowns.time import days
from crowns_desktop.systems.crowns.trade import money
from crowns_desktop.systems.crowns.views import lighting
from crowns_desktop.systems.crowns.vocabulary import durations
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, HOUR, WATCH
from crowns_desktop.systems.crowns.vocabulary.screen_keys import WARBANDS
from crowns_desktop.views.pages import Line


def lines(campaign: Campaign) -> Iterator[Line]:
    now = campaign_state(campaign).turn
    for one in campaign.party():
        if (fell_at := character_state(one).fell_at) is not None:
            tend = Action("Tend", intent(dungeon.tend, one.id), urgent=True)
            yield Line(
                f"{one.name} dies in {durations.span(max(0, fell_at + HOUR - now))}", actions=(tend,), tone="blood"
            )
    if left := resuming.turns_left(campaign):
        resume = Action("Carry on", resuming.carry_on, "Let the rest of that time pass")
        yield Line(f"Cut short, with {durations.hours(left)} to go", actions=(resume,))
    yield from _wanderers(campaign, now)
    yield from _running_out(campaign, now)
    yield from _needs(campaign, now)
    yield from _debts(campaign)


def _wanderers(campaign: Campaign, now: int) -> Iterator[Line]:
    if mode(campaign) == "dungeon":
        yield Line(f"Wandering monsters in {durations.span(wandering.turns_to_next(campaign))}")
    elif mode(campaign) == "wilderness":
        for one in (one for one in journey(campaign).lurking if one.at > now):
            coming = f"{'An omen' if one.omen else 'An encounter'} in {durations.hours(one.at - now)}, in secret"
            yield Line(coming, menu=(Action("Call it off", intent(wandering.call_off, one.at)),), tone="arcane")
        left = wandering.HALF_DAY - now % wandering.HALF_DAY
        yield Line(
            f"Next roll at {'sunset' if now % DAY < wandering.HALF_DAY else 'sunrise'}, in {durations.hours(left)}"
        )


def _running_out(campaign: Campaign, now: int) -> Iterator[Line]:
    burning = []
    for item in lights.lit_items(campaign):
        carrier = campaign.carrier(item.place)
        burning.append((lights.turns_left(item), f"{item.name}, {carrier.name if carrier else 'on the ground'}"))
    yield from _countdown("A light goes out", burning)
    if lights.is_dark(campaign):
        yield Line("In the dark: −5 to saves, and reckless", actions=tuple(lighting.for_party(campaign)), tone="blood")
    running = [
        (ends - now, f"{effects.label(effect)}, {one.name}")
        for one in campaign.party()
        for effect, ends in character_state(one).effects.items()
    ]
    yield from _countdown("An effect ends", running)


def _countdown(what: str, timers: list[tuple[int, str]]) -> Iterator[Line]:
    if timers:
        (soonest, first), *later = sorted(timers)
        note = " · ".join([first, *(f"{name}: {durations.span(max(0, left))}" for left, name in later)])
        yield Line(f"{what} in {durations.span(max(0, soonest))}", note, tone="blood" if soonest < 2 else "ink")


def _needs(campaign: Campaign, now: int) -> Iterator[Line]:
    members, late = campaign.party(), now % DAY >= DAY - WATCH
    hungry = [one for one in members if days.eats(one) and character_state(one).fed_until <= now]
    awake = [one for one in members if days.eats(one) and character_state(one).slept_until <= now]
    eat, sleep = Action("Eat", together.eat_together, "Today’s meal, for everyone"), Action("Sleep", sleep_together)
    if hungry:
        short = days.without_food(campaign, hungry)
        names = (f"{one.name} (no food)" if one.id in short else one.name for one in hungry)
        yield Line(f"Yet to eat: {', '.join(names)}", actions=(eat,), tone="blood" if short else "ink")
    if awake:
        who = "everyone" if len(awake) == sum(map(days.eats, members)) > 1 else ""
        name = f"Yet to sleep: {who or ', '.join(one.name for one in awake)}"
        yield Line(name, actions=(sleep,), tone="blood" if late else "ink")


def _debts(campaign: Campaign) -> Iterator[Line]:
    if wages := sum(character_state(one).owed for one in campaign.party()):
        yield Line(f"Wages due: {money.crowns(wages)}", actions=(Action("Pay", together.pay_everyone),))
    if owed := upkeep.due(campaign):
        yield Line(f"Warband upkeep due: {money.crowns(owed)}", actions=(Action("See", _to_warbands),))


def _to_warbands(play: Play) -> None:
    play.screen = (WARBANDS, "")
