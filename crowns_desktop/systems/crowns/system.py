"""Crowns, as the rest of the app sees it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from crowns_desktop.engine.actions import Action, Rule, Store
from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_desktop.engine.content.kinds import Kind
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.system import Coinage, RuleSystem
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION, FEAT, Card, Item, Place
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog, house_rules
from crowns_desktop.systems.crowns.character import advancement, carrying, conditions, followers, levels
from crowns_desktop.systems.crowns.gear import caches
from crowns_desktop.systems.crowns.party import resuming
from crowns_desktop.systems.crowns.terms import FEATS, MARKET, type_of
from crowns_desktop.systems.crowns.time import calendar
from crowns_desktop.systems.crowns.trade import finds, treasure
from crowns_desktop.systems.crowns.views import actions, faces, sheets
from crowns_desktop.views.sheet import Entry, Face, Sheet, Zone

if TYPE_CHECKING:
    from crowns_desktop.views.pages import Figure, Group, Page


class Crowns(RuleSystem):
    id = "crowns"
    name = "Crowns"
    credit = "Crowns is by Reese R Surles (CC BY 4.0). Crowns Desktop is unofficial."
    pitch = "Tiles, dots and deadly fights: the whole book"
    art = "crown"
    coin_name = "crowns"
    sells_cards = True
    stores = (MARKET, FEATS)
    screens = ("Encounter", "Journey", "Settlements", "Warbands", "Factions", "Generators")
    has_map = True

    def catalog(self, campaign: Campaign | None = None) -> Mapping[str, Sequence[Card]]:
        if campaign is None:
            return catalog.groups()
        return {**catalog.groups(), "Conditions": [conditions.card_of(campaign, key) for key in catalog.conditions()]}

    def card_kinds(self) -> Sequence[Kind]:
        from crowns_desktop.systems.crowns.homebrew import card_kinds

        return card_kinds.kinds()

    def feats_to_copy(self) -> Sequence[Card]:
        from crowns_desktop.systems.crowns.character import own_feats

        return own_feats.book_cards()

    def zones(self, campaign: Campaign, character: Character) -> tuple[Zone, ...]:
        return carrying.zones(campaign, character)

    def preferred_zones(self, card: Card) -> tuple[str, ...]:
        return carrying.preferred_zones(card)

    def coinage(self, character: Character | None) -> Coinage:
        return carrying.coinage(character)

    def follow_coins(self, play: Play) -> None:
        finds.follow(play)

    def sheet(self, campaign: Campaign, character: Character) -> Sheet:
        return sheets.sheet(campaign, character)

    def face(self, card: Card) -> Face:
        return faces.face(card)

    def reminders(self) -> tuple[Entry, ...]:
        return sheets.REMINDERS

    def set_level(self, play: Play, who: str, level: int) -> None:
        """Level follows from xp, so this gives the least xp that reaches it. The present level keeps its xp."""
        character = play.character(who)
        if level != levels.level_of(character):
            play.put(replace(character, xp=levels.xp_for_level(character, level)))

    def roll_adventurer(self, play: Play) -> Asking[None]:
        from crowns_desktop.systems.crowns.character import creation

        return creation.roll_adventurer(play)

    def blank_adventurer(self, play: Play) -> None:
        from crowns_desktop.systems.crowns.character import creation

        creation.blank_adventurer(play)

    def add_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        if card.kind == "animal":
            animal = yield from followers.recruit(play, owner, type_of(card))
            play.name = f"add {animal.name}"
        elif card.kind == FEAT:
            yield from advancement.learn(play, owner, card.entry, free=True)
        elif card.kind == CONDITION:
            play.name = f"add {card.name}"
            worded = conditions.card_of(play.campaign, card.entry) if card.entry in catalog.conditions() else card
            yield from conditions.inflict_card(play, owner, worded, slot)
        else:
            yield from tiles.add(play, card, owner, slot)

    def buy_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        from crowns_desktop.systems.crowns.views import stores

        return stores.purchase(play, card, owner, slot)

    def store(self, campaign: Campaign, character: Character, title: str) -> Store:
        from crowns_desktop.systems.crowns.views import stores

        return stores.feats_of(campaign, character) if title == FEATS else stores.market_of(campaign, character)

    def actions(self, campaign: Campaign, character: Character) -> tuple[Action, ...]:
        return tuple(actions.for_character(campaign, character))

    def item_actions(self, campaign: Campaign, item: Item) -> tuple[Action, ...]:
        return tuple(actions.for_item(campaign, item))

    def clock(self, campaign: Campaign) -> tuple[str, tuple[Action, ...]]:
        resume = (Action("Carry on", resuming.carry_on),) if resuming.turns_left(campaign) else ()
        return calendar.date(campaign).brief, (*actions.CLOCK, *resume)

    def date(self, campaign: Campaign) -> str:
        return calendar.date(campaign).full

    def page(self, campaign: Campaign, screen: str, tab: str = "") -> "Page":
        from crowns_desktop.systems.crowns.views import screens

        return screens.PAGES[screen](campaign, tab)

    def sample(self) -> Sequence[Rule]:
        from crowns_desktop.systems.crowns import sample

        return sample.STEPS

    def glance(self, campaign: Campaign, character: Character) -> "Sequence[Figure]":
        from crowns_desktop.systems.crowns.views import overview

        return tuple(overview.glance(campaign, character))

    def party_figures(self, campaign: Campaign) -> "Sequence[Figure]":
        from crowns_desktop.systems.crowns.views import overview

        return tuple(overview.figures(campaign))

    def party_actions(self, campaign: Campaign) -> Sequence[Action]:
        from crowns_desktop.systems.crowns.views import overview

        return tuple(overview.actions(campaign))

    def players_groups(self, campaign: Campaign, party: "Group") -> "Sequence[Group]":
        from crowns_desktop.systems.crowns.views import screens

        return screens.for_players(campaign, party)

    def paper_groups(self, campaign: Campaign) -> "Sequence[Group]":
        from crowns_desktop.systems.crowns.views import screens

        return screens.on_paper(campaign)

    def reference(self, campaign: Campaign) -> Mapping[str, Sequence[Entry]]:
        from crowns_desktop.systems.crowns.views import reference

        return reference.reference(campaign)

    def house_rules(self) -> Mapping[str, HouseRule]:
        return house_rules.house_rules()

    def follow_house_rules(self, play: Play, before: Campaign) -> None:
        """Supplies take the new number of dots, and conditions not reworded by hand their new wording."""
        for adventurer in play.campaign.adventurers:
            for key, fresh in carrying.fresh_supplies(play.campaign).items():
                adventurer = play.put(adventurer.with_track(key, adventurer.tracks[key].value, fresh.maximum))
        for item in list(play.campaign.items.values()):
            if item.entry in catalog.conditions() and item.text == conditions.card_of(before, item.entry).text:
                play.put(replace(item, text=conditions.card_of(play.campaign, item.entry).text))

    def contents(self, campaign: Campaign, item: Item) -> Zone | None:
        return caches.contents(item)

    def reshape(self, campaign: Campaign, item: Item) -> Item:
        return carrying.reshape(campaign, item)

    def merge(self, item: Item, onto: Item) -> Item | None:
        return treasure.merge(item, onto)
