"""Proof that what came in can be shown and played: everything that a screen would build from it is built here first."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from random import Random

from pydantic import ValidationError

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, FEAT, Card, Homebrew, Item
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import Record, explain
from crowns_desktop.model.words import quoted
from crowns_desktop.progress import tracked
from crowns_desktop.systems.registry import system_named
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.screens import PageScreen, StoreScreen

_TRIPS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, StopIteration)


@contextmanager
def trying(where: str) -> Iterator[None]:
    """A rule system trusts its own `extras` and `traits`. Those from a file can trip it in any way."""
    with refusals_about(where):
        try:
            yield
        except ValidationError as error:
            raise Refusal(explain(error)) from error
        except _TRIPS as error:
            cause = (
                f"{quoted(error.args[0])} is missing or unknown" if isinstance(error, KeyError) else str(error)[:120]
            )
            raise Refusal(f"It has a value that the rules cannot use ({cause}).") from error


def check(play: Play, cards: Sequence[tuple[str, Homebrew]]) -> None:
    """Refuse unless the campaign, each record that `play` changed, and these cards all work."""
    campaign, system = play.campaign, system_named(play.campaign.settings.system)
    with trying("The campaign"):
        system.party.clock(campaign)
        system.views.reference(campaign)
        trial = Play(campaign, system)
        system.creation.blank_adventurer(trial)
        (blank,) = (change.after for change in trial.changes() if isinstance(change.after, Character))
    changed = [change.after for change in play.changes()]
    tiles = [record for record in changed if isinstance(record, Item)]
    carriers = (campaign.carrier(item.place) for item in tiles)
    characters = {one.id: one for one in (*changed, *carriers) if isinstance(one, Character)}.values()
    # What depends on one record comes first, so that a refusal blames the right one.
    for item in tracked(tiles, "Checking the tiles"):
        with trying(f"The tile {quoted(item.name)}"):
            system.views.face(item)
            system.inventory.contents(item)
    for character in tracked(characters, "Checking the sheets"):
        with trying(character.name):
            lacking = (blank.attributes.keys() - character.attributes) | (blank.tracks.keys() - character.tracks)
            if character.is_adventurer and lacking:
                advice = " If its campaign has other attributes, first use Tables > Copy from another campaign."
                raise Refusal(f"The sheet lacks {', '.join(sorted(lacking))}.{advice * bool(system.content.charts())}")
            _ = system.views.sheet(campaign, character).health
    for screen in tracked(system.screens_of(PageScreen), "Checking the records"):
        with trying(screen.title):
            for tab in list(screen.page(campaign, "").tabs)[1:]:
                screen.page(campaign, tab)
    tried: set[object] = set()
    for where, card in tracked(cards, "Checking the cards"):
        with trying(where):
            system.views.face(card)
            if _is_new(card, tried):
                _play_card(trial.campaign, system, card, blank.id)
    with trying("The library"):
        _list_actions(trial.campaign, system, blank)
    apart = _Apart(campaign)
    for at, character in enumerate(tracked(characters, "Trying the characters")):
        with trying(character.name):
            listing = partial(_list_actions, system=system, character=character)
            if at:
                apart.check(character, listing)
            else:
                listing(campaign)
    for item in tracked(tiles, "Trying the tiles"):
        with trying(f"The tile {quoted(item.name)}"):
            if _is_new(item, tried):
                _begin_actions(campaign, system, item)
            else:
                apart.check(campaign.carrier(item.place), partial(_item_actions, system, item))


class _Apart:
    """Actions look through the whole party, so each adventurer's are tried with only their own followers there."""

    def __init__(self, campaign: Campaign) -> None:
        self._whole = campaign
        self._companies: defaultdict[str, list[Record]] = defaultdict(list)
        for one in campaign.characters.values():
            self._companies[one.leader or one.id] += (one, *campaign.within(one.id))
        self._empty = Campaign.of(one for one in campaign.records().values() if not isinstance(one, Character | Item))
        self._made: dict[str, Campaign] = {}

    def check(self, who: Character | None, build: Callable[[Campaign], object]) -> None:
        if (key := (who.leader or who.id) if who else "") not in self._made:
            self._made[key] = self._empty.apply(Change(None, record) for record in self._companies[key])
        try:
            build(self._made[key])
        except (Refusal, *_TRIPS):
            build(self._whole)  # it may only have missed someone else


def _item_actions(system: RuleSystem, item: Item, campaign: Campaign) -> None:
    system.views.item_actions(campaign, item)


def _list_actions(campaign: Campaign, system: RuleSystem, character: Character) -> None:
    system.views.actions(campaign, character)
    for screen in system.screens_of(StoreScreen):
        screen.store(campaign, character)


def _play_card(campaign: Campaign, system: RuleSystem, card: Card, who: str) -> None:
    """Hand a card to a blank adventurer, and begin whatever can be done with it. A rule may refuse, but not fail."""
    if card.kind == COINS:
        raise Refusal("Coins cannot be a card in the library.")
    if card.kind == FEAT:
        return
    try:
        play = (
            Procedure(intent(system.add_card, card, who, None), 1, leave_to_chance(Random(0)))
            .run(campaign, system)
            .play
        )
    except Refusal:
        return
    system.views.sheet(play.campaign, play.character(who))
    system.views.actions(play.campaign, play.character(who))
    for change in play.changes():
        if isinstance(change.after, Item):
            _begin_actions(play.campaign, system, change.after)


def _begin_actions(campaign: Campaign, system: RuleSystem, item: Item) -> None:
    for action in system.views.item_actions(campaign, item):
        with suppress(Refusal):
            Procedure(action.rule).run(campaign, system)


def _is_new(card: Card, tried: set[object]) -> bool:
    """Playing a card is slow, so only one of those that differ in nothing but words and price is played."""
    likeness = type(card), card.kind, card.damage, card.slots, card.dots, json.dumps(card.traits)
    new = likeness not in tried
    tried.add(likeness)
    return new
