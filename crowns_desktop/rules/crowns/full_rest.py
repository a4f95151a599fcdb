"""The full rest: a week in a settlement, with two actions for each adventurer."""

from collections.abc import Callable, Iterator

from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.rules import library, questions
from crowns_desktop.rules.crowns import (
    advancement,
    clock,
    conditions,
    days,
    enchanting,
    gear,
    hiring,
    levels,
    market,
    money,
)
from crowns_desktop.rules.crowns.state import WEEK, life, set_life, table
from crowns_desktop.rules.crowns.terms import DEFIANCE
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option, Question, Typed
from crowns_desktop.rules.slots import title

_BOARD = 35
_SPREE = 50
_DONE = "done"


def full_rest(play: Play, resters: list[Character]) -> Asking[None]:
    adventurers, form = [one for one in resters if one.is_adventurer], Form()

    def question() -> Question:
        fund, poor = table(play.campaign).fund, []
        for one in adventurers:
            short = max(0, _BOARD - one.coins - life(one).banked)
            if short > fund:
                form.forget(one.id)
                poor.append(f" {one.name} cannot pay.")
            elif form.toggle(one.id, f"{one.name} pays {_BOARD}c", True):
                fund -= short
        return Question(
            "A full rest",
            f"A week’s board is {_BOARD} crowns each, and refills supplies. Whoever does not pay is someone’s guest."
            + "".join(poor),
            confirm="Rest a week",
        )

    yield from form.ask(question)
    play.log("A full rest", "A week in a settlement.")
    for one in resters:
        notes = [
            conditions.restore(play, one.id),
            conditions.clear(play, one.id, conditions.ended_by(play.campaign, "short", "long", "full")),
        ]
        if form[one.id]:
            yield from money.pay(play, one.id, _BOARD, "A week’s board")
            days.refill_supplies(play, one.id)
            notes.append(f"Paid {_BOARD} crowns. Supplies are refilled.")
        if DEFIANCE in one.tracks:
            play.put(play.character(one.id).with_track(DEFIANCE, one.tracks[DEFIANCE].maximum))
        set_life(play, one.id, revel_rerolls=0, spree_rerolls=0)
        play.log(f"{one.name} rests", " ".join(filter(None, notes)))
    for one in play.campaign.party():
        days.sleep_throughout(play, one.id, WEEK)
    # The week passes first, so that whoever is hired in it is not already owed for it.
    yield from clock.pass_time(play, WEEK, provided_for=True)
    for one in adventurers:
        for which in ("first", "second"):
            key = yield from questions.choose(f"{one.name}’s {which} action", _options(play, play.character(one.id)))
            if key == _DONE:
                break
            yield from _ACTIONS[key](play, one.id)


def _options(play: Play, one: Character) -> Iterator[Option]:
    """Only what can be paid for, since a refusal would come after the whole week had been played."""
    means, spree = money.means(play, one.id), _SPREE * levels.level_of(one)
    if market.affordable_commissions(means, library.cards(play.campaign)):
        yield Option("commission", "Commission", "Masterwork, silver, noble clothes or a master instrument")
    yield Option("research", "Research", "The referee tells you something new")
    yield Option("hire", "Hire help", "See who is looking for work")
    if _unidentified(play) and means >= enchanting.TEMPLE_FEE:
        yield Option("identify", "Identify", f"{enchanting.TEMPLE_FEE} crowns, at a temple or abbey")
    if advancement.within_reach(play.campaign, one):
        yield Option("train", "Train", f"{advancement.spendable(one):,} xp to spend on a feat")
    if means >= spree:
        yield Option("spree", "Live it up", f"{spree:,} crowns, for a free reroll")
    yield Option(_DONE, "Nothing more", suggested=True)


def _research(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    answer = yield Question(
        f"What does {character.name} learn?", "It is added to the notes.", prompt="What was learned"
    )
    learned = answer.text.strip() if isinstance(answer, Typed) else ""
    play.put(character.but(notes=f"{character.notes}\n{learned}".strip()))
    play.log(f"{character.name} does research", learned)


def _unidentified(play: Play) -> list[Item]:
    return [item for one in play.campaign.party() for item in play.campaign.within(one.id) if gear.is_unknown(item)]


def _identify(play: Play, who: str) -> Asking[None]:
    item_id = yield from questions.choose_one(
        "Identify what?", (Option(item.id, title(play, item), suggested=True) for item in _unidentified(play))
    )
    yield from enchanting.identify_at_temple(play, item_id, who)


def _live_it_up(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    cost = _SPREE * levels.level_of(character)
    yield from money.pay(play, who, cost, "Living it up")
    set_life(play, who, spree_rerolls=life(character).spree_rerolls + 1)
    play.log(f"{character.name} lives it up", f"{money.crowns(cost)}, for a free reroll.")


_ACTIONS: dict[str, Callable[[Play, str], Asking[None]]] = {
    "commission": market.commission,
    "research": _research,
    "hire": hiring.hire,
    "identify": _identify,
    "train": advancement.train,
    "spree": _live_it_up,
}
