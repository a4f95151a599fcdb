"""The party as a whole: what it has, and what it can do at once."""

from collections.abc import Iterator

from crowns_desktop.engine import invariants
from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import GROUND, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.character import checks, roles
from crowns_desktop.systems.crowns.gear import gear, lights
from crowns_desktop.systems.crowns.state import campaign_state, character_state, set_campaign_state, standing
from crowns_desktop.systems.crowns.terms import ATTRIBUTES, MORALE, type_of
from crowns_desktop.systems.crowns.time import days, rests
from crowns_desktop.systems.crowns.trade import hiring, money, treasure, treasure_xp
from crowns_desktop.systems.crowns.views.actions import CLOCK
from crowns_desktop.views.pages import Figure


def _burning(items: list[Item]) -> int:
    return max((lights.turns_left(item) for item in items if item.traits.get("lit")), default=0)


def _light(items: list[Item]) -> Figure:
    if turns := _burning(items):
        return Figure("Light", counted(turns, "turn"), tone="blood" if turns < 3 else "gold", hint="Until it goes out")
    hours = sum(item.clear for item in items if type_of(item) in ("torch", "lantern"))
    return Figure("Light", f"{hours} h unlit" if hours else "", hint="Hours of torch and lantern, none of them lit")


def _meals(campaign: Campaign, character: Character) -> int:
    food = sum(item.clear for item in gear.carried(campaign, character.id, "food"))
    return gear.supply_left(character, "rations") + food


def glance(campaign: Campaign, character: Character) -> Iterator[Figure]:
    if character.is_adventurer:
        meals = _meals(campaign, character)
        yield Figure("Rations", meals, tone="ink" if meals else "blood", hint="Days of rations and food")
    yield _light(campaign.items_of(character.id))
    owed = character_state(character).owed
    yield Figure("Wages due", owed or "", tone="blood" if owed >= 7 * character_state(character).wage else "ink")


def set_fund(play: Play, coins: int) -> None:
    play.name = "change the party’s fund"
    set_campaign_state(play, fund=coins)


def figures(campaign: Campaign) -> Iterator[Figure]:
    party = campaign.party()
    yield Figure("Purses", sum(member.coins for member in party), tone="gold")
    yield Figure("Banked", sum(character_state(member).banked for member in party), tone="gold")
    yield Figure(
        "Party fund",
        campaign_state(campaign).fund,
        setter(set_fund),
        tone="gold",
        hint="Anyone may pay from it, in a settlement",
    )
    owed = sum(character_state(member).owed for member in party)
    yield Figure("Wages due", owed, tone="blood" if owed else "ink")
    meals = min((_meals(campaign, member) for member in party if member.is_adventurer), default=0)
    yield Figure("Days of food", meals, tone="ink" if meals else "blood", hint="Until the first adventurer runs out")
    if any(roles.is_animal(member) and days.eats(member) for member in party):
        feed = sum(item.clear for item in gear.in_party(campaign, "feed"))
        yield Figure("Feed", feed, tone="ink" if feed else "blood", hint="A dot for each animal each day")
    near = [*campaign.items_of(None, GROUND), *(item for member in party for item in campaign.items_of(member.id))]
    yield (
        Figure("Light", counted(turns, "turn"), tone="gold")
        if (turns := _burning(near))
        else Figure("Light", "None lit")
    )


def eat_together(play: Play) -> None:
    now = campaign_state(play.campaign).turn
    hungry = [one for one in standing(play.campaign) if days.eats(one) and character_state(one).fed_until <= now]
    if not hungry:
        raise Refusal("Everyone has eaten today.")
    for one in hungry:
        if days.has_food(play.campaign, one):
            days.eat(play, one.id)
        else:
            play.notify(f"{one.name} goes without", "There is nothing to eat.")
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
    play.name, failed = f"the party’s {attribute} saves", []
    for one in (one for one in party if form[one.id]):
        key = attribute if attribute in one.attributes else MORALE
        if not (
            yield from checks.save(play, checks.Check(one.id, key, f"{one.name} saves {key}", ("save",)))
        ).succeeded:
            failed.append(one.name)
    play.log(f"The party saves {attribute}", f"Failed: {', '.join(failed)}." if failed else "Everyone succeeds.")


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
    play.log("The crowns are shared", ", ".join(f"{one.name} {shares[one.id]:,}" for one in sharers) + ".")


def actions(campaign: Campaign) -> Iterator[Action]:
    yield Action("Rest…", intent(rests.rest, campaign.party()[0].id))
    yield Action("Everyone eats", eat_together, "Today’s meal, for all who have not had it")
    for attribute in ATTRIBUTES:
        yield Action(attribute, intent(save_together, attribute), group="Everyone saves")
    if owed := sum(character_state(member).owed for member in campaign.party()):
        yield Action(f"Pay {owed:,}c in wages", pay_everyone)
    yield Action("Share crowns evenly", share_crowns, group="Crowns")
    yield Action("Find treasure…", treasure.find, group="Crowns")
    yield Action("Bring treasure home for xp…", treasure_xp.bring_home, group="Crowns")
    for action in CLOCK:
        yield Action(action.label, action.rule, group="Time")
