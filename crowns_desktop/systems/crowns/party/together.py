"""What everyone does at once: eating, saving, being paid and sharing crowns."""

from crowns_desktop.engine import invariants
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.character import checks
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.state import campaign_state, character_state, set_campaign_state, standing
from crowns_desktop.systems.crowns.terms import MORALE
from crowns_desktop.systems.crowns.time import days, rests
from crowns_desktop.systems.crowns.trade import hiring, money


def set_fund(play: Play, coins: int) -> None:
    play.name = "change the party’s fund"
    set_campaign_state(play, fund=coins)


def eat_together(play: Play) -> None:
    now = campaign_state(play.campaign).turn
    hungry = [one for one in standing(play.campaign) if days.eats(one) and character_state(one).fed_until <= now]
    if not hungry:
        raise Refusal("Everyone has eaten today.")
    feed = gear.in_party(play.campaign, "feed")
    for one in hungry:
        if days.use_ration(play, one.id, feed):
            days.finish_meal(play, one)
        else:
            play.notify(f"{one.name} goes without", "There is nothing to eat.", mark="open")
    play.name = "the party’s meal"


def pay_everyone(play: Play) -> Asking[None]:
    unpaid = [member for member in play.campaign.party() if character_state(member).owed]
    if not unpaid:
        raise Refusal("No wages are owed.")
    for member in unpaid:
        yield from hiring.pay_wages(play, member.id)
    play.name = "pay all wages"


def save_together(play: Play, attribute: str) -> Asking[None]:
    form, party = Form(), standing(play.campaign)

    def question() -> Question:
        chosen = [one for one in party if form.toggle(one.id, one.name, one.is_adventurer)]
        return Question(f"Who saves {attribute}?", "Animals save with MOR.", confirm="Go on" if chosen else "")

    if not party:
        raise Refusal("Nobody is on their feet.")
    yield from form.ask(question)
    play.name, savers = f"the party’s {attribute} saves", [one for one in party if form[one.id]]
    keys = {one.id: attribute if attribute in one.attributes else MORALE for one in savers}
    due = [checks.Check(one.id, keys[one.id], f"{one.name} saves {keys[one.id]}", ("save",)) for one in savers]
    results = yield from checks.save_each(play, f"The party saves {attribute}", due)
    failed = [one.name for one, result in zip(savers, results, strict=True) if not result.succeeded]
    play.tell(f"The party saves {attribute}", f"Failed: {', '.join(failed)}." if failed else "Everyone succeeds.")


def share_crowns(play: Play) -> None:
    """Even out the adventurers' purses, as far as each can carry. Odd crowns go to the first."""
    sharers = play.campaign.active_adventurers()
    if len(sharers) < 2:
        raise Refusal("Sharing takes two adventurers.")
    left = sum(one.coins for one in sharers)
    room = {one.id: max(one.coins, invariants.coin_room(play, one)) for one in sharers}
    shares = {}
    for at, one in enumerate(sorted(sharers, key=lambda one: (room[one.id], -one.position))):
        shares[one.id] = min(room[one.id], left // (len(sharers) - at))
        left -= shares[one.id]
    for one in sharers:
        money.add_coins(play, one.id, shares[one.id] - one.coins)
    play.name = "share the crowns"
    play.tell("The crowns are shared", ", ".join(f"{one.name} {shares[one.id]:,}" for one in sharers) + ".")


def sleep_together(play: Play) -> Asking[None]:
    yield from rests.sleep(play, standing(play.campaign))
