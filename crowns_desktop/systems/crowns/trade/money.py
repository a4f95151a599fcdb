"""Paying and being paid: purses, the bank and the party's fund."""

from crowns_desktop.engine import invariants
from crowns_desktop.engine.forms import Form, ask_number
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import OK, Asking, Option, Question
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import capitalized, counted
from crowns_desktop.systems.crowns.state import campaign_state, character_state, set_campaign_state, set_character_state
from crowns_desktop.systems.crowns.trade import finds, services

BANK = "bank"


def crowns(amount: int) -> str:
    return counted(amount, "crown")


def payer_for(play: Play, who: str) -> Character:
    """A follower's costs fall on their leader."""
    return play.character(play.character(who).leader or who)


def savings(play: Play, payer: Character) -> int:
    """What is banked can be spent only where there is a bank."""
    return character_state(payer).banked if services.has(play.campaign, services.BANKING) else 0


def fund_at_hand(play: Play) -> int:
    """The party's fund is kept in settlements."""
    return 0 if services.is_away(play.campaign) else campaign_state(play.campaign).fund


def means(play: Play, who: str) -> int:
    """All that `pay` could draw on."""
    payer = payer_for(play, who)
    return payer.coins + savings(play, payer) + fund_at_hand(play)


def add_coins(play: Play, who: str, amount: int) -> None:
    character = play.character(who)
    play.put(replace(character, coins=character.coins + amount))
    invariants.fit_coins(play, who)


def _spend(play: Play, who: str, amount: int) -> None:
    """Found crowns that leave a purse in a settlement were brought home first, and keep their xp."""
    if not services.is_away(play.campaign):
        finds.reach_home(play, [play.character(who)])
    add_coins(play, who, -amount)


def pay(play: Play, who: str, cost: int, what: str) -> Asking[None]:
    """From the purse, then from the bank, and then, if the player agrees, from the party's fund."""
    payer, fund = payer_for(play, who), fund_at_hand(play)
    banked = savings(play, payer)
    out_of_reach = ""
    if banked < character_state(payer).banked:
        out_of_reach += " Savings can be spent only where there is a bank."
    if fund < campaign_state(play.campaign).fund:
        out_of_reach += " The party’s fund can be reached only in a settlement."
    short = max(0, cost - payer.coins - banked)
    refusal = Refusal(f"{what} costs {crowns(cost)}, and {payer.name} has {payer.coins + banked:,}.{out_of_reach}")
    if short > fund:
        raise refusal
    if short:
        text = f"{refusal} The fund holds {fund:,}."
        take = Option(OK, f"Take {crowns(short)} from it", suggested=True, costs=True)
        yield Question("Draw on the party’s fund?", text, options=(take,))
        set_campaign_state(play, fund=fund - short)
    from_purse = min(cost, payer.coins)
    from_bank = cost - from_purse - short
    drawn = (("the bank", from_bank), ("the party’s fund", short))
    if sources := [f"{crowns(amount)} from {source}" for source, amount in drawn if amount]:
        play.tell(f"{payer.name} draws {' and '.join(sources)}")
    set_character_state(play, payer.id, banked=character_state(payer).banked - from_bank)
    _spend(play, payer.id, from_purse)


def receive(play: Play, who: str, amount: int) -> None:
    """Takings in town. What a character cannot carry goes to the bank, if there is one."""
    payee = payer_for(play, who)
    room = max(0, invariants.coin_room(play, payee) - payee.coins)
    carried = min(amount, room) if services.has(play.campaign, services.BANKING) else amount
    add_coins(play, payee.id, carried)
    if amount > carried:
        set_character_state(play, payee.id, banked=character_state(payee).banked + amount - carried)
        play.notify(f"The bank keeps {crowns(amount - carried)}", f"{payee.name} cannot carry any more.", mark="open")


def _ask_amount(title: str, source: str, has: int, confirm: str, room: int | None = None) -> Asking[int]:
    if not has:
        raise Refusal(f"There is nothing in {source}.")
    most = has if room is None else min(has, room)
    if not most:
        raise Refusal("There is no free slot for more crowns.")
    text = f"{capitalized(source)} holds {crowns(has)}."
    if most < has:
        text += f" There is room to carry {most:,}."
    return (yield from ask_number(title, text, "Crowns", confirm, most, most))


def transfer(play: Play, who: str, fund: bool, inward: bool) -> Asking[None]:
    """Move coins between a purse and the bank, or the party's fund."""
    services.require(play.campaign, () if fund else services.BANKING)
    character = payer_for(play, who)
    place = "the party’s fund" if fund else "the bank"
    kept = campaign_state(play.campaign).fund if fund else character_state(character).banked
    if inward:
        amount = yield from _ask_amount(f"Into {place}", f"{character.name}’s purse", character.coins, "Put it in")
    else:
        room = invariants.coin_room(play, character) - character.coins
        amount = -(yield from _ask_amount(f"Out of {place}", place, kept, "Take it out", room))
    if fund:
        set_campaign_state(play, fund=kept + amount)
    else:
        set_character_state(play, character.id, banked=kept + amount)
    _spend(play, character.id, amount)
    play.name = f"move {crowns(abs(amount))}"
    verb = f"puts {crowns(amount)} in" if inward else f"takes {crowns(-amount)} from"
    play.tell(f"{character.name} {verb} {place}", f"It holds {kept + amount:,}.")


def hand_over(play: Play, who: str) -> Asking[None]:
    giver, form = play.character(who), Form()
    others = [member for member in play.campaign.party() if member.id != who]
    if not giver.coins or not others:
        raise Refusal(f"{giver.name} has no crowns." if others else "There is nobody to hand crowns to.")

    def question() -> Question:
        amount = form.number("amount", "Crowns", 0, 0, giver.coins)
        taker = others[form.pick("taker", "To", [other.name for other in others])]
        room = max(0, invariants.coin_room(play, taker) - taker.coins)
        text = f"{giver.name} has {giver.coins:,}, and {taker.name} has room for {room:,} more."
        return Question("Hand over crowns", text, confirm="Hand them over" if 0 < amount <= room else "")

    yield from form.ask(question)
    taker = others[form["taker"]]
    add_coins(play, who, -form["amount"])
    add_coins(play, taker.id, form["amount"])
    play.name = f"hand crowns to {taker.name}"
    play.tell(f"{giver.name} hands {crowns(form['amount'])} to {taker.name}")


def store(play: Play, item_id: str) -> None:
    """Leave a tile in the bank's vault, which the whole party shares."""
    services.require(play.campaign, services.BANKING)
    item = play.item(item_id)
    if item.kind == COINS:
        raise Refusal("Crowns go in by the number: use Deposit.")
    play.name = f"bank {title(play, item)}"
    slots.lay(play, item, slots.end_of_row(play.campaign, None, BANK))
    play.tell(f"{title(play, item)} goes into the bank")


def fetch(play: Play, item_id: str, who: str) -> None:
    services.require(play.campaign, services.BANKING)
    item = play.item(item_id)
    play.name = f"fetch {title(play, item)}"
    play.tell(f"{play.character(who).name} takes {title(play, item)} from the bank")
    slots.stow(play, item, who)
