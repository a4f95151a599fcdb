"""The whole party at a glance, for any rule system."""

from collections.abc import Iterator
from dataclasses import replace

from crowns_desktop.engine.actions import Action
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION
from crowns_desktop.model.words import counted
from crowns_desktop.views import catching_up, left_behind
from crowns_desktop.views.on_demand import OnDemand
from crowns_desktop.views.pages import Figure, Figures, Group, InfoBox, Member, Page, PartyTable
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.sheet import Sheet, Tone


def _figures(campaign: Campaign, system: RuleSystem, character: Character, sheet: Sheet) -> Iterator[Figure]:
    for stat in sheet.stats:
        if stat.kind != "attribute" and (character.is_adventurer or stat.kind != "track" or stat is sheet.health):
            maximum = None if stat.thresholds else stat.maximum
            tone: Tone = "gold" if stat.kind == "coins" else "blood" if stat.alarming else "ink"
            yield Figure(stat.label, stat.value, maximum=maximum, tone=tone, column=stat.key)
    if any(zone.is_grid for zone in sheet.zones):
        free = slots.free_slots(campaign, character.id, sheet.zones)
        yield Figure("Free slots", free, tone="ink" if free else "blood", column="free slots")
    yield from system.party.glance(campaign, character)


def _member(campaign: Campaign, system: RuleSystem, character: Character) -> Member:
    sheet = system.views.sheet(campaign, character)
    who = next(iter(sheet.highlights), "")
    held = [item.name for item in campaign.items_of(character.id) if item.kind == CONDITION]
    listed = [f"{name} ×{held.count(name)}" if held.count(name) > 1 else name for name in dict.fromkeys(held)]
    troubles = ", ".join([*sheet.states, *listed])
    saves = (
        replace(stat.actions[0], label=stat.label, group="Save")
        for stat in sheet.stats
        if stat.kind == "attribute" and stat.actions
    )
    menu = (*sheet.health.actions, *saves, *system.views.actions(campaign, character))
    figures = tuple(_figures(campaign, system, character, sheet))
    return Member(character.id, character.name, who, troubles, figures, not character.is_adventurer, menu)


def party_group(campaign: Campaign, system: RuleSystem, title: str = "") -> Group:
    members = OnDemand(lambda one: _member(campaign, system, one), campaign.party())
    boxes = (InfoBox("party", "", (PartyTable(members),)),) if members else ()
    absent = "Everyone is absent tonight. Right-click a name in the sidebar to bring them back."
    advice = absent if campaign.party_and_absent() else "Nobody is in the party yet. Roll an adventurer to begin."
    return Group(title, boxes, empty=advice, columns=1)


def for_players(campaign: Campaign, system: RuleSystem) -> list[Group]:
    """The party and whatever else the players may see, with nothing to click."""
    campaign = known_to_players(campaign, system)
    members = OnDemand(lambda one: replace(_member(campaign, system, one), menu=()), campaign.party())
    party = Group("The party", (InfoBox("party", "", (PartyTable(members),)),) if members else (), columns=1)
    return list(system.party.players_groups(campaign, party))


def page(campaign: Campaign, system: RuleSystem) -> Page:
    party, left = campaign.party(), left_behind.group(campaign, system)
    if not party:
        return Page((party_group(campaign, system), left))
    adventurers = sum(member.is_adventurer for member in party)
    counts = ((adventurers, "adventurer"), (len(party) - adventurers, "follower"))
    who = " and ".join(counted(count, word) for count, word in counts if count)
    totals = tuple(system.party.figures(campaign))
    together = Group("", (InfoBox("together", "", (Figures(totals),)),) if totals else (), columns=1)
    subtitle = " · ".join(filter(None, (who, system.date(campaign))))
    catch_up = Action("Catch up", catching_up.begin, "Copy in an evening that was played on paper")
    return Page((together, party_group(campaign, system), left), subtitle, (*system.party.actions(campaign), catch_up))
