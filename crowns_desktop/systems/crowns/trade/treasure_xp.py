"""Xp from treasure: bringing it home, and spending it for more."""

from collections.abc import Sequence

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory import ground
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import OK, Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import GROUND, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record
from crowns_desktop.systems.crowns.character import advancement
from crowns_desktop.systems.crowns.terms import TREASURE
from crowns_desktop.systems.crowns.trade import finds, money, services, vehicles
from crowns_desktop.systems.crowns.trade.treasure import as_counted, pieces

_CROWNS_PER_XP = 4


def _brought(campaign: Campaign) -> list[Record]:
    """The party, all that it carries, drags or hauls, and what is in the vault."""
    party = campaign.party()
    carried = (item for member in party for item in campaign.within(member.id))
    hauled = (item for load in vehicles.loads(campaign) for item in (load, *campaign.within(load.id)))
    return [*party, *carried, *hauled, *campaign.within(None, money.BANK)]


def uncounted_worth(item: Item) -> int:
    return sum(piece.value for piece in pieces(item) if not piece.counted) if item.kind == TREASURE else 0


def _goods(things: Sequence[Record]) -> int:
    return sum(uncounted_worth(thing) for thing in things if isinstance(thing, Item))


def _worth(campaign: Campaign, things: Sequence[Record]) -> int:
    return finds.of(campaign).among(things) + _goods(things)


def awaiting_xp(campaign: Campaign) -> int:
    """What a homecoming would share out."""
    return finds.of(campaign).home + _worth(campaign, _brought(campaign))


def come_home(play: Play) -> Asking[None]:
    """On reaching a settlement. Nothing is asked unless there may be xp to share."""
    ground.follow_party(play)
    finds.reach_home(play, _brought(play.campaign))
    if 0 < len(play.campaign.active_adventurers()) <= awaiting_xp(play.campaign):
        yield from bring_home(play, (Option("later", "Not now", "It keeps until the next homecoming"),))


def bring_home(play: Play, ways_out: tuple[Option, ...] = ()) -> Asking[None]:
    """Each crown's worth that has come into a settlement is 1 xp, once, shared evenly and rounded down."""
    campaign, form = play.campaign, Form()
    services.require(campaign)
    adventurers, found = campaign.active_adventurers(), finds.of(campaign)
    carried = _brought(campaign)
    brought = {thing.id for thing in carried}
    lying = [item for item in campaign.within(None, GROUND) if item.id not in brought]
    coins = found.home + found.among(carried)

    def total() -> int:
        return form.number("coins", "Crowns brought back", coins) + _goods(carried)

    def question() -> Question:
        worth, goods = total(), _goods(carried)
        sharers = form.among(adventurers, on=True)
        share = worth // len(sharers) if sharers else 0
        text = f"{f'With {goods:,} in art and gems, that' if goods else 'That'} is {share:,} xp each."
        if left := _worth(campaign, lying):
            text += f" Treasure worth {left:,} lies on the ground, and counts only once it is brought."
        return Question(
            "Treasure comes home",
            text if sharers else "Choose who shares it.",
            options=ways_out,
            confirm="Share the xp" if share else "",
        )

    if (yield from form.ask(question)) != OK:
        return
    sharers = form.among(adventurers)
    play.name = "bring treasure home"
    _count(play, carried, max(0, form["coins"] - coins))
    share = total() // len(sharers)
    play.tell(
        "Treasure comes home",
        f"{money.crowns(total())}: {share:,} xp{' each' if sharers[1:] else ''}.",
        mark="discovery",
    )
    for who in sharers:
        advancement.gain_xp(play, who, share)


def _count(play: Play, things: Sequence[Record], more: int) -> None:
    """These have given their xp. So have `more` crowns on the referee's word, taken to be others at hand."""
    left = finds.of(play.campaign).held
    for thing in things:
        left.pop(thing.id, None)
        if isinstance(thing, Item) and uncounted_worth(thing):
            play.put(as_counted(thing))
    for key, found in left.items():
        if not play.campaign.lies_elsewhere(key):
            left[key], more = max(0, found - more), max(0, more - found)
    finds.keep(play, finds.Finds(left, 0))


def squander(play: Play, who: str) -> Asking[None]:
    services.require(play.campaign)
    character, form = play.character(who), Form()
    if not (means := character.coins + money.savings(play, character)):
        raise Refusal(f"{character.name} has no crowns to spend.")

    def question() -> Question:
        amount = form.number("amount", "Crowns", 0, 0, means)
        form.pick("way", "On", ("Charity", "Carousing"))
        text = f"Every {_CROWNS_PER_XP} crowns are 1 xp, so that is {amount // _CROWNS_PER_XP:,} xp."
        return Question("Give it away, or squander it", text, confirm="Spend it" if amount else "")

    yield from form.ask(question)
    amount = form["amount"]
    yield from money.pay(play, who, amount, "That")
    play.name = "spend crowns for xp"
    play.tell(
        f"{character.name} {'squanders' if form['way'] else 'gives away'} {money.crowns(amount)}",
        f"{amount // _CROWNS_PER_XP:,} xp.",
        mark="event",
    )
    advancement.gain_xp(play, who, amount // _CROWNS_PER_XP)
