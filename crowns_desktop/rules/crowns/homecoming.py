"""Xp from treasure: bringing it home, and spending it for more."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import GROUND, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules.crowns import advancement, money
from crowns_desktop.rules.crowns.state import set_table, table
from crowns_desktop.rules.crowns.treasure import TREASURE, pieces
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import OK, Asking, Option, Question

_CROWNS_PER_XP = 4


def _uncounted(campaign: Campaign) -> list[Item]:
    hauled = [item for member in campaign.party() for item in campaign.within(member.id)] + campaign.within(
        None, money.BANK
    )
    return [item for item in hauled if item.kind == TREASURE and not all(piece.counted for piece in pieces(item))]


def uncounted_worth(item: Item) -> int:
    return sum(piece.value for piece in pieces(item) if not piece.counted)


def _left_lying(campaign: Campaign) -> str:
    lying = campaign.within(None, GROUND)
    coins, goods = sum(item.coins for item in lying), sum(uncounted_worth(one) for one in lying if one.kind == TREASURE)
    notes = (
        f" {money.crowns(coins)} still lie on the ground: lower the number by any left behind." * (coins > 1),
        f" Art and gems on the ground, worth {goods:,}, count only once carried." * bool(goods),
    )
    return "".join(notes)


def awaiting_xp(campaign: Campaign) -> int:
    """What a homecoming would share out."""
    return table(campaign).found_coins + sum(map(uncounted_worth, _uncounted(campaign)))


def come_home(play: Play) -> Asking[None]:
    """On reaching a settlement. Nothing is asked unless there is xp to share."""
    if 0 < sum(member.is_adventurer for member in play.campaign.party()) <= awaiting_xp(play.campaign):
        yield from bring_home(play, (Option("later", "Not now", "It keeps until the next homecoming"),))


def bring_home(play: Play, ways_out: tuple[Option, ...] = ()) -> Asking[None]:
    """Each crown's worth is 1 xp, shared evenly and rounded down. Art and gems give theirs once."""
    adventurers = play.campaign.active_adventurers()
    hauled, form = _uncounted(play.campaign), Form()
    goods = sum(map(uncounted_worth, hauled))

    def question() -> Question:
        total = goods + form.number("coins", "Crowns brought back", table(play.campaign).found_coins)
        sharers = form.among(adventurers, on=True)
        share = total // len(sharers) if sharers else 0
        text = f"{f'With {goods:,} in art and gems, that' if goods else 'That'} is {share:,} xp each."
        return Question(
            "Treasure comes home",
            f"{text}{_left_lying(play.campaign)}" if sharers else "Choose who shares it.",
            options=ways_out,
            confirm="Share the xp" if share else "",
        )

    if (yield from form.ask(question)) != OK:
        return
    sharers, total = form.among(adventurers), goods + form["coins"]
    play.name = "bring treasure home"
    set_table(play, found_coins=0)
    for item in hauled:
        play.put(item.with_traits(pieces=[piece.but(counted=True).model_dump() for piece in pieces(item)]))
    play.log(
        "Treasure comes home", f"{money.crowns(total)}: {total // len(sharers):,} xp{' each' * (len(sharers) > 1)}."
    )
    for who in sharers:
        advancement.gain_xp(play, who, total // len(sharers))


def squander(play: Play, who: str) -> Asking[None]:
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
    play.log(
        f"{character.name} {'squanders' if form['way'] else 'gives away'} {money.crowns(amount)}",
        f"{amount // _CROWNS_PER_XP:,} xp.",
    )
    advancement.gain_xp(play, who, amount // _CROWNS_PER_XP)
