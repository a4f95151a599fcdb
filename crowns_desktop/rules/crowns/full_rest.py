"""The full rest: a week in a settlement, with two actions for each adventurer."""

from collections.abc import Callable, Iterator

from crowns_desktop.model.character import Character
from crowns_desktop.rules import questions
from crowns_desktop.rules.crowns import advancement, clock, conditions, enchanting, gear, hiring, levels, market, money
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
        for one in adventurers:
            can_pay = one.coins + life(one).banked + table(play.campaign).fund >= _BOARD
            form.toggle(one.id, f"{one.name} pays {_BOARD}c", can_pay)
        return Question(
            "A full rest",
            f"A week’s food is {_BOARD} crowns each, unless someone else provides it.",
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
            yield from money.pay(play, one.id, _BOARD, "A week’s food")
            notes.append(f"Paid {_BOARD} crowns.")
        if DEFIANCE in one.tracks:
            play.put(play.character(one.id).with_track(DEFIANCE, one.tracks[DEFIANCE].maximum))
        ends = table(play.campaign).turn + WEEK
        set_life(play, one.id, revel_rerolls=0, spree_rerolls=0, slept_until=ends)
        play.log(f"{one.name} rests", " ".join(filter(None, notes)))
    # The week passes first, so that whoever is hired in it is not already owed for it.
    yield from clock.pass_time(play, WEEK, provided_for=True)
    for one in adventurers:
        for which in ("first", "second"):
            key = yield from questions.choose(f"{one.name}’s {which} action", _options(play, play.character(one.id)))
            if key == _DONE:
                break
            yield from _ACTIONS[key](play, one.id)


def _options(play: Play, one: Character) -> Iterator[Option]:
    yield Option("commission", "Commission", "Masterwork, silver, noble clothes or a master instrument")
    yield Option("research", "Research", "The referee tells you something new")
    yield Option("hire", "Hire help", "See who is looking for work")
    if any(map(gear.is_unknown, play.campaign.within(one.id))):
        yield Option("identify", "Identify", f"{enchanting.TEMPLE_FEE} crowns, at a temple or abbey")
    if advancement.within_reach(one):
        yield Option("train", "Train", f"{advancement.spendable(one):,} xp to spend on a feat")
    yield Option("spree", "Live it up", f"{_SPREE * levels.level_of(one)} crowns, for a free reroll")
    yield Option(_DONE, "Nothing more", suggested=True)


def _research(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    answer = yield Question(
        f"What does {character.name} learn?", "It is added to the notes.", prompt="What was learned"
    )
    learned = answer.text.strip() if isinstance(answer, Typed) else ""
    play.put(character.but(notes=f"{character.notes}\n{learned}".strip()))
    play.log(f"{character.name} does research", learned)


def _identify(play: Play, who: str) -> Asking[None]:
    unknown = filter(gear.is_unknown, play.campaign.within(who))
    item_id = yield from questions.choose_one(
        "Identify what?", (Option(item.id, title(play, item), suggested=True) for item in unknown)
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
