"""Building what the screens would from a stored campaign, to find a value that only the rules would trip on."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from crowns_desktop import error_log
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.damage import Verdict
from crowns_desktop.model.item import FEAT, GROUND, Homebrew, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.registry import system_named
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.screens import PageScreen

_TRIPS = (Refusal, ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RuntimeError, StopIteration)
"""What a bad value can raise. A module that will not load, say, is no damage to the campaign."""

_Part = tuple[str, Callable[[], object]]


def trial(campaign: Campaign) -> Verdict:
    system = system_named(campaign.settings.system)
    try_party(campaign, system)
    # Each stage builds on those before it, so only the first that fails is to blame.
    stages = (_failing(stage(campaign, system)) for stage in (_faces, _sheets, _uses, _screens))
    unusable = next(filter(None, stages), ())
    return Verdict(system.date(campaign), unusable)


def try_party(campaign: Campaign, system: RuleSystem) -> None:
    """Raise ValueError unless what the window opens on can be shown: the clock, the party and the ground."""
    try:
        system.party.clock(campaign)
        for member in campaign.party():
            _sheet(campaign, system, member)
            for item in campaign.items_of(member.id):
                _face(campaign, system, item)
        for item in campaign.items_of(None, GROUND):
            _face(campaign, system, item)
    except _TRIPS as error:
        _log(error)
        raise ValueError("The party cannot be shown.") from error


def _sheet(campaign: Campaign, system: RuleSystem, character: Character) -> None:
    _ = system.views.sheet(campaign, character).health


def _face(campaign: Campaign, system: RuleSystem, item: Item) -> None:
    system.views.face(item)
    system.inventory.contents(item)


def _use(campaign: Campaign, system: RuleSystem, item: Item, used: set[object]) -> None:
    """Some traits are read only when the tile is used. That is slow, so it is begun with one tile of each sort."""
    if item.traits and (sort := (item.kind, json.dumps(item.traits))) not in used:
        for action in system.views.item_actions(campaign, item):
            with suppress(Refusal):
                Procedure(action.rule).run(campaign, system)
        used.add(sort)


def _hand_out(campaign: Campaign, system: RuleSystem, card: Homebrew, used: set[object]) -> None:
    """Likewise one card of each sort is given to a blank adventurer."""
    if card.traits and card.kind != FEAT and (sort := (Homebrew, card.kind, json.dumps(card.traits))) not in used:
        with suppress(Refusal):
            system.creation.blank_adventurer(draft := Play(campaign, system))
            (who,) = draft.campaign.characters.keys() - campaign.characters.keys()
            giving = Procedure(intent(system.add_card, card, who, None), 1, leave_to_chance(Random(0)))
            given = giving.run(draft.campaign, system).play.campaign
            _sheet(given, system, given.character(who))
        used.add(sort)


def _screen(campaign: Campaign, screen: PageScreen) -> None:
    for tab in screen.page(campaign, "").tabs or [""]:
        list(screen.page(campaign, tab).boxes())


def _faces(campaign: Campaign, system: RuleSystem) -> Iterator[_Part]:
    for item in campaign.items.values():
        yield f"the tile “{item.name}”", partial(_face, campaign, system, item)
    for card in campaign.table(Homebrew).values():
        yield f"the library’s card “{card.name}”", partial(system.views.face, card)


def _sheets(campaign: Campaign, system: RuleSystem) -> Iterator[_Part]:
    for character in campaign.characters.values():
        yield f"the sheet of {character.name}", partial(_sheet, campaign, system, character)


def _uses(campaign: Campaign, system: RuleSystem) -> Iterator[_Part]:
    used: set[object] = set()
    for item in campaign.items.values():
        yield f"the tile “{item.name}”", partial(_use, campaign, system, item, used)
    for card in campaign.table(Homebrew).values():
        yield f"the library’s card “{card.name}”", partial(_hand_out, campaign, system, card, used)


def _screens(campaign: Campaign, system: RuleSystem) -> Iterator[_Part]:
    yield "the rules reference", partial(system.views.reference, campaign)
    for screen in system.screens_of(PageScreen):
        yield f"the {screen.title} screen", partial(_screen, campaign, screen)


def _failing(parts: Iterator[_Part]) -> tuple[str, ...]:
    names: list[str] = []
    for name, build in parts:
        try:
            build()
        except _TRIPS as error:
            if not names:
                _log(error)
            names.append(name)
    return tuple(names)


def _log(error: Exception) -> None:
    """In case the fault is the app's, and not the file's."""
    error_log.record(error)
