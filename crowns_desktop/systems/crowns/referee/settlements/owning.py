"""Buying a home, setting up shop, and who owns what."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.dice import name_dice
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.values import MAX_NAME, replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.place.records import Holding, Premises, Settlement
from crowns_desktop.systems.crowns.place.settlement_tables import Building, is_storefront, tables
from crowns_desktop.systems.crowns.trade import money
from crowns_desktop.systems.crowns.vocabulary.screen_keys import PROPERTY_TAB, SETTLEMENTS

PARTY = "The party"
HOMES = {
    "house": "A week’s board here costs its owner 10 crowns.",
    "homestead": "A week’s board here costs its owner 10 crowns, and a full rest action on the land earns 30.",
}


def takings(plan: Building) -> str:
    return f"{name_dice((6,) * plan.dice)} a day" if plan.dice else "no profit"


def grant(play: Play, settlement_id: str, kind: Premises, owner: str | None) -> Holding:
    """Property at no cost. A storefront has yet to be built."""
    plan, whose = tables().premises[kind], play.character(owner).name if owner else PARTY
    name = f"{whose[: MAX_NAME - len(plan.name) - 3]}’s {plan.name.lower()}"
    return play.add(Holding, name=name, sort=kind, settlement=settlement_id, owner=owner, days_to_build=plan.days)


def buy(play: Play, settlement_id: str, storefront: bool) -> Asking[None]:
    town, form = play.campaign.get(Settlement, settlement_id), Form()
    plans = {kind: plan for kind, plan in tables().premises.items() if is_storefront(kind) == storefront}
    buyers = play.campaign.active_adventurers()
    purses = [money.means(play, one.id) for one in buyers]

    def question() -> Question:
        text = "It is a gift to the whole party."
        if buyers:
            buyer = buyers[form.pick("owner", "Owner", [one.name for one in buyers], purses.index(max(purses)))]
            free = form.toggle("free", "Free: the referee’s gift")
            text = "" if free else f"{buyer.name} has {money.crowns(money.means(play, buyer.id))} to spend."
        options = (
            Option(
                kind,
                f"{plan.name}: {plan.cost}c",
                HOMES.get(kind) or f"{counted(plan.days, 'day')} to build; {takings(plan)}",
                plan.art,
                suggested=True,
                costs=bool(buyers) and not form["free"],
            )
            for kind, plan in plans.items()
        )
        return Question(f"{'A storefront' if storefront else 'A home'} in {town.name}", text, options=tuple(options))

    answer = yield from form.ask(question)
    kind = next(kind for kind in plans if kind == answer)
    plan, owner = plans[kind], buyers[form["owner"]].id if buyers else None
    cost = plan.cost if owner and not form["free"] else 0
    if owner and cost:
        yield from money.pay(play, owner, cost, f"The {plan.name.lower()}")
    holding = grant(play, town.id, kind, owner)
    play.name, play.screen = f"acquire {holding.name}", (SETTLEMENTS, PROPERTY_TAB)
    terms = f"For {money.crowns(cost)}." if cost else "A gift of the referee."
    opening = f" It opens in {counted(plan.days, 'day')}." if plan.days else ""
    play.tell(f"{holding.name}, in {town.name}", terms + opening, mark="event")


def hand_on(play: Play, holding_id: str) -> Asking[None]:
    holding = play.campaign.get(Holding, holding_id)
    options = [Option(one.id, one.name) for one in play.campaign.party() if one.is_adventurer]
    options.append(Option("party", PARTY, "Anyone may live there, and profit goes to the fund", suggested=True))
    key = yield from questions.choose(f"Who owns {holding.name}?", options)
    play.name = f"hand on {holding.name}"
    play.put(replace(holding, owner=None if key == "party" else key))
    play.log(f"{holding.name} changes hands", f"{PARTY if key == 'party' else play.character(key).name} owns it.")
