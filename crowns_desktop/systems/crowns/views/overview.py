"""The party as a whole: what it has, and what it can do at once."""

from collections.abc import Iterator

from crowns_desktop.engine.actions import Action, intent, setter
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import GROUND, Item
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.gear import gear, lights
from crowns_desktop.systems.crowns.party import resting
from crowns_desktop.systems.crowns.party.together import (
    eat_together,
    pay_everyone,
    save_together,
    set_fund,
    share_crowns,
)
from crowns_desktop.systems.crowns.referee.generators import hoards
from crowns_desktop.systems.crowns.state import campaign_state, character_state
from crowns_desktop.systems.crowns.terms import ATTRIBUTES, type_of
from crowns_desktop.systems.crowns.time import days
from crowns_desktop.systems.crowns.trade import treasure, treasure_xp
from crowns_desktop.systems.crowns.traits import traits_of
from crowns_desktop.systems.crowns.views.actions import CLOCK
from crowns_desktop.views.pages import Figure


def _burning(items: list[Item]) -> int:
    return max((lights.turns_left(item) for item in items if traits_of(item).lit), default=0)


def _light(items: list[Item]) -> Figure:
    if turns := _burning(items):
        return Figure(
            "Light",
            counted(turns, "turn"),
            tone="blood" if turns < 3 else "gold",
            hint="Until it goes out",
            column="light",
        )
    hours = sum(item.clear for item in items if type_of(item) in ("torch", "lantern"))
    return Figure(
        "Light",
        f"{hours} h unlit" if hours else "",
        hint="Hours of torch and lantern, none of them lit",
        column="light",
    )


def _meals(campaign: Campaign, character: Character) -> int:
    food = sum(item.clear for item in gear.carried(campaign, character.id, "food"))
    return gear.supply_left(character, "rations") + food


def glance(campaign: Campaign, character: Character) -> Iterator[Figure]:
    if character.is_adventurer:
        meals = _meals(campaign, character)
        yield Figure(
            "Rations", meals, tone="ink" if meals else "blood", hint="Days of rations and food", column="rations"
        )
    yield _light(campaign.items_of(character.id))
    owed = character_state(character).owed
    yield Figure(
        "Wages due", owed or "", tone="blood" if owed >= 7 * character_state(character).wage else "ink", column="wages"
    )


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


def actions(campaign: Campaign) -> Iterator[Action]:
    if party := campaign.party():
        yield Action("Rest…", intent(resting.rest, party[0].id))
    yield Action("Everyone eats", eat_together, "Today’s meal, for all who have not had it")
    for attribute in ATTRIBUTES:
        yield Action(attribute, intent(save_together, attribute), group="Everyone saves")
    if owed := sum(character_state(member).owed for member in campaign.party()):
        yield Action(f"Pay {owed:,}c in wages", pay_everyone)
    yield Action("Share crowns evenly", share_crowns, group="Crowns")
    yield Action("Find treasure…", treasure.find, group="Crowns")
    if campaign.is_referees:
        yield Action("Roll a hoard…", hoards.place, group="Crowns")
    yield Action("Bring treasure home for xp…", treasure_xp.bring_home, group="Crowns")
    for action in CLOCK:
        yield Action(action.label, action.rule, group="Time")
