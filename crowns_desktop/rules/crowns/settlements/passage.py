"""Paying for a seat on a cart, coach or boat."""

from crowns_desktop.model.item import Card
from crowns_desktop.model.referee.settlement import Settlement
from crowns_desktop.rules import questions
from crowns_desktop.rules.crowns import clock, days, money
from crowns_desktop.rules.crowns.money import crowns
from crowns_desktop.rules.crowns.settlements import services, towns
from crowns_desktop.rules.crowns.state import DAY, WATCH
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option, Question


def travel(play: Play, card: Card, who: str) -> Asking[None]:
    """Pay for passage, by the rider or cache, and let the journey's time pass."""
    services.require(play.campaign, services.sellers_of(card))
    form, fare, places = Form(), services.price_of(play.campaign, card), card.traits.get("places")
    most = places if isinstance(places, int) and places else 999

    def cost() -> int:
        riders = form.number("riders", "Riders and caches", len(play.campaign.party()), 1, most)
        return riders * fare * (3 * form.number("days", "Days", 0, 0, 60) + form.number("watches", "Watches", 1, 0, 99))

    def question() -> Question:
        text = f"{fare} crowns each for a watch, or {3 * fare} for a day, with its night’s sleep."
        return Question(
            f"Passage by {card.name.lower()}", text, confirm=f"Pay {crowns(cost())} and go" if cost() else ""
        )

    yield from form.ask(question)
    yield from money.pay(play, who, cost(), "The passage")
    turns = form["days"] * DAY + form["watches"] * WATCH
    play.log(f"Passage by {card.name.lower()}", f"{clock.span(turns)}, for {crowns(cost())}.")
    for member in play.campaign.party() if form["days"] else ():
        days.sleep_throughout(play, member.id, turns)
    elsewhere = [one for one in play.campaign.kept(Settlement) if not one.here]
    towns.set_out(play)
    if (yield from clock.pass_time(play, turns)) < turns:
        elsewhere = []  # An encounter has stopped the party on the way.
    options = [Option(one.id, one.name) for one in elsewhere] + [Option("wilds", "Out in the wilds", suggested=True)]
    if (end := (yield from questions.choose_one("Where does the passage end?", options))) != "wilds":
        yield from towns.arrive(play, end)
    play.name = f"travel by {card.name.lower()}"
