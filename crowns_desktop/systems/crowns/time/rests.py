"""Short rests and sleep."""

from functools import partial

from crowns_desktop.engine import questions
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.engine.together import together
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.character import conditions, roles
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.state import Unfinished, standing
from crowns_desktop.systems.crowns.terms import RESOLVE
from crowns_desktop.systems.crowns.time import clock, days, lodging, weather
from crowns_desktop.systems.crowns.time.happenings import happenings_of
from crowns_desktop.systems.crowns.vocabulary.durations import WATCH

NOBODY_UP = "Nobody is on their feet. The incapacitated need tending, not rest."


def _catch_breath(who: str, play: Play) -> Asking[None]:
    one, notes, faces = play.character(who), [], tuple[int, ...]()
    if one.tracks[RESOLVE].value < one.tracks[RESOLVE].maximum:
        faces = yield from questions.roll(f"{one.name} rests", (6, 6), "This much resolve comes back.")
        notes.append(conditions.restore(play, who, sum(faces)))
    notes.append(conditions.clear(play, who, conditions.ended_by(play.campaign, "short")))
    if any(notes):
        play.tell(f"{one.name} rests", " ".join(notes).strip(), faces)


def short_rest(play: Play, resters: list[Character]) -> Asking[None]:
    play.tell("A short rest")
    yield from together(play, "A short rest", [partial(_catch_breath, one.id) for one in resters])
    yield from clock.after_rest(play, resters, "short")
    yield from clock.pass_time(play, 1)


def sleep(play: Play, sleepers: list[Character], where: str = "") -> Asking[None]:
    """`where` is `outside`, `bunkhouse` or `inn`; without it, the player is asked."""
    if not sleepers:
        raise Refusal(NOBODY_UP)
    campaign, form = play.campaign, Form()
    animals = [one for one in sleepers if roles.is_animal(one) and days.eats(one)]

    def bed(key: str, name: str, hint: str) -> Option:
        return Option(key, f"{name}: {lodging.price(campaign, key)}c each", hint, key, costs=not where)

    def question() -> Question:
        if animals and where != "outside" and not lodging.lacking(campaign, "stabling"):
            form.toggle("stable", f"In town, stable the animals: {lodging.price(campaign, 'stabling')}c each")
        no_beds = "" if where else lodging.lacking(campaign, "inn")
        bare = [one.name for one in sleepers if one.is_adventurer and not gear.supply_left(one, "bedroll")]
        outside = f"No bedroll, so 0 resolve: {', '.join(bare)}." if bare else "Bedrolls wear on 5–6."
        options = (
            Option("outside", "Outside", outside, "bedroll", True, costs=bool(bare) and not (where or no_beds)),
            bed("bunkhouse", "A bunkhouse", "Supplies are refilled."),
            bed("inn", "An inn", "Supplies are refilled, and meals come with it."),
        )
        offered = (one for one in (options[:1] if no_beds else options) if where in ("", one.key))
        return Question("Where do you sleep?", no_beds and f"No beds for hire. {no_beds}", options=tuple(offered))

    where = str((yield from form.ask(question)))
    play.name = "sleep"
    if where == "outside":
        yield from happenings_of(play).look_ahead(play)
    for one in (one for one in sleepers if one.is_adventurer):
        yield from _unroll(play, one) if where == "outside" else _lodge(play, one, where)
    for animal in animals if where != "outside" and form["stable"] else ():
        yield from lodging.stable(play, animal.id)
    yield from slumber(play, sleepers, WATCH, where == "outside")


def slumber(play: Play, sleepers: list[Character], turns: int, outside: bool) -> Asking[None]:
    """The sleep itself, or what is left of it. `sleepers` are as they lay down, before their bedrolls wore."""
    ids = tuple(one.id for one in sleepers)
    hardships = {one.id: weather.hardship(play.campaign, one) for one in sleepers if outside and one.is_adventurer}

    def wake() -> Asking[None]:
        for one in (one for one in standing(play.campaign) if one.id in ids):
            if relief := days.wake(play, one.id):
                play.tell(f"{one.name} wakes", relief)
            if why := hardships.get(one.id):
                play.tell(f"{one.name} has a wretched night", f"{why}.")
                yield from conditions.inflict(play, one.id, "exhausted")

    unfinished = Unfinished(what="sleep", who=ids)
    pastime = days.Pastime(sheltered=not outside, asleep=ids, reward=wake, unfinished=unfinished)
    yield from clock.pass_time(play, turns, pastime)


def _unroll(play: Play, one: Character) -> Asking[None]:
    if not gear.supply_left(one, "bedroll"):
        play.put(play.character(one.id).with_track(RESOLVE, 0))
        play.tell(f"{one.name} sleeps", "No bedroll: wakes at 0 resolve.")
        return
    face = yield from questions.die(f"{one.name}’s bedroll", 6, "It marks a dot on 5–6.")
    if wears := face >= days.BEDROLL_WEARS:
        gear.mark_supply(play, one.id, "bedroll")
    play.tell(f"{one.name} sleeps", "The bedroll marks a dot." if wears else "The bedroll holds.", (face,))


def _lodge(play: Play, one: Character, where: str) -> Asking[None]:
    note = yield from lodging.take_bed(play, one.id, where)
    if where == "inn":
        days.feed_today(play, one.id)
        note = f"{note} {days.after_meal(play, one.id)}".strip()
    play.tell(f"{one.name} sleeps", note)
