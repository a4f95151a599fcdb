"""Choosing a rest; short rests and sleep."""

from collections.abc import Callable

from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import questions
from crowns_desktop.rules.crowns import clock, conditions, days, full_rest, gear, long_rest, money, roles
from crowns_desktop.rules.crowns.catalog import card
from crowns_desktop.rules.crowns.journey import wandering, weather
from crowns_desktop.rules.crowns.journey.whereabouts import mode
from crowns_desktop.rules.crowns.settlements import services
from crowns_desktop.rules.crowns.state import WATCH, standing
from crowns_desktop.rules.crowns.terms import RESOLVE
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option, Question

_NOBODY_UP = "Nobody is on their feet. The incapacitated need tending, not rest."
_RESTS = (
    Option("short", "Short rest", "A turn: 2d6 resolve", suggested=True),
    Option("long", "Long rest", "A watch: all resolve, salve, and an action each"),
    Option("sleep", "Sleep", "A watch, outside or in lodgings"),
    Option("full", "Full rest", "A week in a settlement, and two actions each"),
)


def rest(play: Play, who: str = "") -> Asking[None]:
    """The party rests or, if they prefer, only `who`."""
    form = Form()

    def question() -> Question:
        if who and len(play.campaign.party()) > 1:
            form.pick("alone", "Who", ("The party", play.character(who).name))
        warning = "The book allows only a short rest in a dungeon." if mode(play.campaign) == "dungeon" else ""
        return Question("Rest", warning, options=_RESTS)

    kind = yield from form.ask(question)
    resters = [gear.able(play, who)] if form["alone"] else standing(play.campaign)
    if not resters:
        raise Refusal(_NOBODY_UP)
    ways: dict[str, Callable[[Play, list[Character]], Asking[None]]] = {
        "short": short_rest,
        "long": long_rest.long_rest,
        "sleep": sleep,
        "full": full_rest.full_rest,
    }
    yield from ways[str(kind)](play, resters)
    play.name = "sleep" if kind == "sleep" else f"{kind} rest"


def short_rest(play: Play, resters: list[Character]) -> Asking[None]:
    play.log("A short rest")
    for one in resters:
        notes, faces = [], tuple[int, ...]()
        if one.tracks[RESOLVE].value < one.tracks[RESOLVE].maximum:
            faces = yield from questions.roll(f"{one.name} rests", (6, 6), "This much resolve comes back.")
            notes.append(conditions.restore(play, one.id, sum(faces)))
        notes.append(conditions.clear(play, one.id, conditions.ended_by(play.campaign, "short")))
        if any(notes):
            play.log(f"{one.name} rests", " ".join(notes).strip(), faces)
    yield from clock.finish_rest(play, resters, "short")


def _price(play: Play, lodging: str) -> int:
    return services.price_of(play.campaign, card(lodging))


def _lacking(play: Play, lodging: str) -> str:
    return services.lacking(play.campaign, services.sellers_of(card(lodging)))


def sleep(play: Play, sleepers: list[Character], where: str = "") -> Asking[None]:
    """`where` is `outside`, `bunkhouse` or `inn`; without it, the player is asked."""
    if not sleepers:
        raise Refusal(_NOBODY_UP)
    animals = [one for one in sleepers if roles.is_animal(one) and days.eats(one)]
    form = Form()

    def question() -> Question:
        if animals and where != "outside" and not _lacking(play, "stabling"):
            form.toggle("stable", f"In town, stable the animals: {_price(play, 'stabling')}c each", True)
        options = (
            Option("outside", "Outside", "Bedrolls wear on 5–6. Without one, you wake at 0 resolve.", "bedroll", True),
            Option(
                "bunkhouse", f"A bunkhouse: {_price(play, 'bunkhouse')}c each", "Supplies are refilled.", "bunkhouse"
            ),
            Option(
                "inn", f"An inn: {_price(play, 'inn')}c each", "Supplies are refilled, and meals come with it.", "inn"
            ),
        )
        no_beds = "" if where else _lacking(play, "inn")
        offered = (one for one in (options[:1] if no_beds else options) if where in ("", one.key))
        return Question("Where do you sleep?", no_beds and f"No beds for hire. {no_beds}", options=tuple(offered))

    where = str((yield from form.ask(question)))
    play.name = "sleep"
    if where == "outside":
        yield from wandering.look_ahead(play)
    for one in sleepers:
        notes, faces = list[str](), tuple[int, ...]()
        if one.is_adventurer:
            notes, faces = yield from _sleep_outside(play, one) if where == "outside" else _lodge(play, one, where)
        if conditions.has_remedy(play.campaign, "exhausted"):
            notes.append(conditions.clear(play, one.id, ["exhausted"]))
        days.sleep_tonight(play, one.id)
        if any(notes):
            play.log(f"{one.name} sleeps", " ".join(filter(None, notes)), faces)
        if one.is_adventurer and where == "outside":
            yield from weather.sleep_out(play, one)
    for animal in animals if where != "outside" and form["stable"] else ():
        yield from stable(play, animal.id)
    yield from clock.pass_time(play, WATCH, sheltered=where != "outside")


def stable(play: Play, who: str) -> Asking[None]:
    name, price = play.character(who).name, _price(play, "stabling")
    yield from money.pay(play, who, price, "Stabling")
    days.feed_today(play, who)
    play.log(f"{name} is stabled and fed", f"For {money.crowns(price)}.")


def _sleep_outside(play: Play, one: Character) -> Asking[tuple[list[str], tuple[int, ...]]]:
    if not gear.supply_left(one, "bedroll"):
        play.put(play.character(one.id).with_track(RESOLVE, 0))
        return ["No bedroll: wakes at 0 resolve."], ()
    face = yield from questions.die(f"{one.name}’s bedroll", 6, "It marks a dot on 5–6.")
    if face >= 5:
        gear.mark_supply(play, one.id, "bedroll")
    return ["The bedroll marks a dot." if face >= 5 else "The bedroll holds."], (face,)


def _lodge(play: Play, one: Character, where: str) -> Asking[tuple[list[str], tuple[int, ...]]]:
    price = _price(play, where)
    yield from money.pay(play, one.id, price, f"A night at the {where}")
    days.refill_supplies(play, one.id)
    notes = [f"At the {where}, for {money.crowns(price)}. Supplies are refilled."]
    if where == "inn":
        days.feed_today(play, one.id)
        notes.append(days.after_meal(play, one.id))
    return notes, ()
