"""A convention kit: ready adventurers, rolled in a campaign of their own that is never stored."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random

from crowns_desktop import progress
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.model.campaign import Campaign, Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import Homebrew
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.views.rule_system import RuleSystem

_MOST_TRIES = 600
"""The last of 36 backgrounds is missed this often less than once in ten million kits."""


def to_print(campaign: Campaign, system: RuleSystem, job: PrintJob) -> tuple[Campaign, PrintJob]:
    """For a kit, its own campaign and all that it must hold. Any other job is left as it is."""
    if not job.kit:
        return campaign, job
    sheets = job.sheets if job.sheets == "empty" else "filled"
    whole = replace(job, characters=None, sheets=sheets, followers=True, carried="all", by_owner=True, summary=True)
    return _rolled(campaign, system, job.kit, Random(job.kit_seed)), whole


def _rolled(campaign: Campaign, system: RuleSystem, count: int, chance: Random) -> Campaign:
    """By the campaign's house rules, tables and library, with nothing else of it."""
    ours = campaign.settings
    settings = Settings(name=ours.name, system=ours.system, role=ours.role, house_rules=ours.house_rules)
    kit = Campaign.of([settings, *campaign.table(Chart).values(), *campaign.table(Homebrew).values()])
    seen: set[Hashable] = set()
    tries = 0
    while len(kit.adventurers) < count:
        progress.report("Rolling the adventurers", 0)
        procedure = Procedure(system.creation.roll_adventurer, chance.getrandbits(64), leave_to_chance(chance))
        rolled = procedure.run(kit, system).play.campaign
        newcomer = next(who for who in rolled.adventurers if who.id not in kit.characters)
        if (mark := _told_apart_by(rolled, newcomer)) not in seen:
            kit, tries = rolled, 0
            seen.add(mark)
        elif (tries := tries + 1) >= _MOST_TRIES:
            if newcomer.background:
                raise Refusal(f"This campaign’s tables gave only {len(seen)} different adventurers. Ask for fewer.")
            seen.clear()
    return kit


def _told_apart_by(campaign: Campaign, adventurer: Character) -> Hashable:
    """In a game that rolls no background, their gear and what they are best at, which may come round again."""
    if adventurer.background:
        return adventurer.background
    best = max(adventurer.attributes, key=adventurer.attributes.__getitem__, default="")
    return best, frozenset(item.name for item in campaign.items_of(adventurer.id))
