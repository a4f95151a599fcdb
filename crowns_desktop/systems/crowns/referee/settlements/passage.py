"""Paying for a seat on a cart, coach or boat."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.state import Unfinished, campaign_state
from crowns_desktop.systems.crowns.time import clock, days
from crowns_desktop.systems.crowns.trade import money, services
from crowns_desktop.systems.crowns.trade.money import crowns
from crowns_desktop.systems.crowns.trade.vehicles import MOST_RIDERS, floats, party_load, places_in
from crowns_desktop.systems.crowns.vocabulary import durations
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH

_WILDS = "wilds"


def travel(play: Play, card: Card, who: str) -> Asking[None]:
    """Pay for passage, for each rider and cache, in as many vehicles as they fill."""
    services.require(play.campaign, services.sellers_of(card))
    form, fare, name = Form(), services.price_of(play.campaign, card), card.name.lower()
    load = party_load(play.campaign, floats(card))

    def cost() -> int:
        riders = form.number("riders", "Riders and caches", load, max(1, load), max(load, MOST_RIDERS))
        return riders * fare * (3 * form.number("days", "Days", 0, 0, 60) + form.number("watches", "Watches", 1, 0, 99))

    def turns() -> int:
        return form["days"] * DAY + form["watches"] * WATCH

    def question() -> Question:
        total, notes = cost(), [f"{fare} crowns each for a watch, or {3 * fare} for a day."]
        if (needed := -(-form["riders"] // places_in(card))) > 1:
            notes.append(f"One carries {places_in(card)}, so it takes {needed}.")
        if short := days.shortage(play.campaign, (campaign_state(play.campaign).turn % DAY + turns()) // DAY):
            notes.append(f"{short} On the way a meal is {days.MEAL_PRICE} crowns, and feed is for sale.")
        return Question(f"Passage by {name}", " ".join(notes), confirm=f"Pay {crowns(total)} and go" if total else "")

    yield from form.ask(question)
    yield from money.pay(play, who, cost(), "The passage")
    play.tell(f"Passage by {name}", f"{durations.span(turns())}, for {crowns(cost())}.", mark="event")
    yield from ride(play, turns())
    play.name = f"travel by {name}"


def ride(play: Play, turns: int) -> Asking[None]:
    """The passage itself, or what is left of it."""
    pastime = days.Pastime(aboard=True, unfinished=Unfinished(what="passage"))
    if not play.campaign.is_referees:
        yield from clock.pass_time(play, turns, pastime)
        return
    elsewhere = [one for one in play.campaign.in_order(Settlement) if not one.here]
    towns.set_out(play)
    if (yield from clock.pass_time(play, turns, pastime)) < turns:
        return
    options = [*(Option(one.id, one.name) for one in elsewhere), Option(_WILDS, "Out in the wilds", suggested=True)]
    if (end := (yield from questions.choose_one("Where does the passage end?", options))) != _WILDS:
        yield from towns.arrive(play, end)
