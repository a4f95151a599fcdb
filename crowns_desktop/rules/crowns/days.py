"""What each day costs: rations, feed, sleep and wages."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules.crowns import conditions, gear, roles
from crowns_desktop.rules.crowns.journey.calendar import date
from crowns_desktop.rules.crowns.state import DAY, WATCH, life, set_life, table
from crowns_desktop.rules.crowns.terms import SUPPLIES
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Question


def accrue_wages(play: Play) -> None:
    for member in play.campaign.party():
        if (hired := life(member)).wage:
            set_life(play, member.id, owed=(owed := hired.owed + hired.wage))
            if owed // (7 * hired.wage) > hired.owed // (7 * hired.wage):
                play.notify(f"{member.name}’s wages are due", f"{owed:,} crowns. Unpaid followers save for loyalty.")


def eats(character: Character) -> bool:
    """A hireling's wage covers their food."""
    return character.is_adventurer or (roles.is_animal(character) and roles.role_of(character).eats)


def has_food(campaign: Campaign, character: Character) -> bool:
    if roles.is_animal(character):
        return bool(gear.in_party(campaign, "feed"))
    return bool(gear.supply_left(character, "rations") or gear.carried(campaign, character.id, "food"))


def without_food(campaign: Campaign, characters: list[Character]) -> set[str]:
    """All animals share the party's feed, so it is looked for once."""
    animals = [one for one in characters if roles.is_animal(one)]
    unfed = animals if animals and not has_food(campaign, animals[0]) else []
    return {
        one.id
        for one in (*unfed, *(one for one in characters if not (roles.is_animal(one) or has_food(campaign, one))))
    }


def use_ration(play: Play, who: str) -> bool:
    """Mark a dot of rations, or of food that stands in for them; for an animal, of anyone's feed."""
    character = play.character(who)
    if not has_food(play.campaign, character):
        return False
    if roles.is_animal(character):
        gear.mark(play, gear.in_party(play.campaign, "feed")[0].id)
    elif gear.supply_left(character, "rations"):
        gear.mark_supply(play, who, "rations")
    else:
        gear.mark(play, gear.carried(play.campaign, who, "food")[0].id)
    return True


def refill_supplies(play: Play, who: str) -> None:
    for supply in SUPPLIES:
        play.put(play.character(who).with_track(supply, 0))


def after_meal(play: Play, who: str) -> str:
    return conditions.clear(play, who, ["starving"], 1) if conditions.has_remedy(play.campaign, "starving") else ""


def _end_of_day(turn: int) -> int:
    return (turn // DAY + 1) * DAY


def feed_today(play: Play, who: str) -> None:
    """Nothing more is due at the end of this day."""
    set_life(play, who, fed_until=_end_of_day(table(play.campaign).turn))


def sleep_tonight(play: Play, who: str) -> None:
    """A sleep serves one day: the one it begins in, or if that has had its sleep, the one it ends in."""
    now, slept = table(play.campaign).turn, life(play.character(who)).slept_until
    set_life(play, who, slept_until=_end_of_day(now if slept <= now else now + WATCH - 1))


def sleep_throughout(play: Play, who: str, turns: int) -> None:
    """Each day that the next `turns` touch has its sleep."""
    set_life(play, who, slept_until=_end_of_day(table(play.campaign).turn + turns - 1))


def eat(play: Play, who: str, food_id: str | None = None) -> None:
    """Have the day's meal now."""
    character = gear.able(play, who)
    if life(character).fed_until > table(play.campaign).turn and not conditions.held(play.campaign, who, ["starving"]):
        raise Refusal(f"{character.name} has already eaten today.")
    if food_id:
        gear.mark(play, gear.user_of(play, food_id)[1].id)
    elif not use_ration(play, who):
        raise Refusal(f"{character.name} has nothing to eat.")
    play.name = f"{character.name}’s meal"
    feed_today(play, who)
    play.log(f"{character.name} eats", after_meal(play, who))


def eat_and_sleep(play: Play) -> Asking[None]:
    """At the day's end. The toggles let the referee rule that someone found a meal, or a bed."""
    now, form = table(play.campaign).turn, Form()
    hungry = [member for member in play.campaign.party() if eats(member) and life(member).fed_until < now]
    awake = [one for one in play.campaign.party() if one.is_adventurer and life(one).slept_until < now]
    if not (hungry or awake):
        return
    ending = f"Day {date(play.campaign, ago=1).day} ends"

    def question() -> Question:
        notes = []
        if hungry and not form.toggle("provided", "Food was provided"):
            notes.append("Those who eat mark a dot of rations or feed, and the rest go Starving.")
            feed = sum(item.clear for item in gear.in_party(play.campaign, "feed"))
            for one in hungry:
                if not (feed > 0 if roles.is_animal(one) else has_food(play.campaign, one)):
                    form.forget(f"eats {one.id}")
                    notes.append(f"{one.name} has nothing to eat.")
                elif form.toggle(f"eats {one.id}", f"{one.name} eats", True) and roles.is_animal(one):
                    feed -= 1
        if awake and not form.toggle("slept", "Everyone slept after all"):
            notes.append(f"No sleep today, so Exhausted: {', '.join(one.name for one in awake)}.")
        return Question(ending, " ".join(notes) or "Nobody goes without.", confirm="On to the morning")

    yield from form.ask(question)
    eaten = [one for one in hungry if form["provided"] or (form[f"eats {one.id}"] and use_ration(play, one.id))]
    play.log(ending, f"Fed: {', '.join(one.name for one in eaten)}." if eaten else "")
    for one in hungry:
        if one not in eaten:
            yield from conditions.inflict(play, one.id, "starving")
        elif relief := after_meal(play, one.id):
            play.log(f"{one.name} eats", relief)
    for one in () if form["slept"] else awake:
        yield from conditions.inflict(play, one.id, "exhausted")
