"""What each day costs: rations, feed, sleep and wages."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules.crowns import conditions, gear, roles
from crowns_desktop.rules.crowns.state import DAY, life, set_life, table
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Question


def accrue_wages(play: Play) -> None:
    for member in play.campaign.party():
        if (hired := life(member)).wage:
            set_life(play, member.id, owed=hired.owed + hired.wage)


def eats(character: Character) -> bool:
    """A hireling's wage covers their food."""
    return character.is_adventurer or (roles.is_animal(character) and roles.role_of(character).eats)


def has_food(campaign: Campaign, character: Character) -> bool:
    if roles.is_animal(character):
        return bool(gear.in_party(campaign, "feed"))
    return bool(gear.supply_left(character, "rations") or gear.carried(campaign, character.id, "food"))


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


def after_meal(play: Play, who: str) -> str:
    return conditions.clear(play, who, ["starving"], 1) if conditions.has_remedy(play.campaign, "starving") else ""


def feed_today(play: Play, who: str) -> None:
    """Nothing more is due at the end of this day."""
    set_life(play, who, fed_until=(table(play.campaign).turn // DAY + 1) * DAY)


def eat(play: Play, who: str, food_id: str | None = None) -> None:
    """Have the day's meal now."""
    character = gear.able(play, who)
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
    awake = [one for one in play.campaign.party() if one.is_adventurer and life(one).slept_until <= now - DAY]
    if not (hungry or awake):
        return

    def question() -> Question:
        notes = []
        if hungry and not form.toggle("provided", "Food was provided"):
            fed = [one for one in hungry if has_food(play.campaign, one)]
            notes.append("Those who eat mark a dot of rations or feed, and the rest go Starving.")
            notes += (f"{one.name} has nothing to eat." for one in hungry if one not in fed)
            for one in fed:
                form.toggle(f"eats {one.id}", f"{one.name} eats", True)
        if awake and not form.toggle("slept", "Everyone slept after all"):
            notes.append(f"No sleep today, so Exhausted: {', '.join(one.name for one in awake)}.")
        return Question(f"Day {now // DAY} ends", " ".join(notes), confirm="On to the morning")

    yield from form.ask(question)
    eaten = [one for one in hungry if form["provided"] or (form[f"eats {one.id}"] and use_ration(play, one.id))]
    play.log(f"Day {now // DAY} ends", f"Fed: {', '.join(one.name for one in eaten)}." if eaten else "")
    for one in hungry:
        if one not in eaten:
            yield from conditions.inflict(play, one.id, "starving")
        elif relief := after_meal(play, one.id):
            play.log(f"{one.name} eats", relief)
    for one in () if form["slept"] else awake:
        yield from conditions.inflict(play, one.id, "exhausted")
