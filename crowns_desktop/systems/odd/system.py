"""The Odd hack, as the rest of the app sees it."""

from collections.abc import Mapping, Sequence

from crowns_desktop.engine.actions import Action
from crowns_desktop.engine.content.charts import ChartSpec
from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_desktop.engine.content.kinds import Kind
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.system import RuleSystem
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Item, Place
from crowns_desktop.systems.odd import catalog, defaults, gear, homebrew, tables
from crowns_desktop.systems.odd.character import advancement, creation, editing
from crowns_desktop.systems.odd.state import campaign_state
from crowns_desktop.systems.odd.terms import SYSTEM
from crowns_desktop.systems.odd.views import actions, faces, reference, sheets
from crowns_desktop.views.sheet import Entry, Face, Sheet, Stat, Zone


class Odd(RuleSystem):
    id = SYSTEM
    name = "Odd hack"
    credit = "After Into the Odd by Chris McDowall. Crowns Desktop is unofficial."
    pitch = "Muskets, arcana and attacks that always hit"
    art = "pistol"
    coin_name = "Schillings"
    spell_word = "Arcanum"
    feats_title = "Advancements"
    coin_mark = "s"
    notice = (
        "This hack’s text covers making characters and advancing them. It has no core rules. The saves, attacks, "
        "damage and rests used here are defaults, after Chris McDowall’s Mark of the Odd."
    )

    def catalog(self, campaign: Campaign | None = None) -> Mapping[str, Sequence[Card]]:
        return catalog.groups(campaign)

    def card_kinds(self) -> Sequence[Kind]:
        return homebrew.KINDS

    def zones(self, campaign: Campaign, character: Character) -> tuple[Zone, ...]:
        return gear.zones(campaign)

    def preferred_zones(self, card: Card) -> tuple[str, ...]:
        return gear.preferred_zones(card)

    def sheet(self, campaign: Campaign, character: Character) -> Sheet:
        return sheets.sheet(campaign, character)

    def face(self, card: Card) -> Face:
        return faces.face(card)

    def reminders(self) -> tuple[Entry, ...]:
        return reference.REMINDERS

    def reference(self, campaign: Campaign) -> Mapping[str, Sequence[Entry]]:
        return reference.reference(campaign)

    def house_rules(self) -> Mapping[str, HouseRule]:
        return defaults.HOUSE_RULES

    def roll_adventurer(self, play: Play) -> Asking[None]:
        return creation.roll_adventurer(play)

    def blank_adventurer(self, play: Play) -> None:
        creation.blank_adventurer(play)

    def add_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        return tiles.add(play, card, owner, slot)

    def actions(self, campaign: Campaign, character: Character) -> tuple[Action, ...]:
        return tuple(actions.for_character(campaign, character))

    def item_actions(self, campaign: Campaign, item: Item) -> tuple[Action, ...]:
        return tuple(actions.for_item(campaign, item))

    def set_stat(self, play: Play, who: str, stat: Stat, value: int, maximum: int | None = None) -> None:
        if stat.kind == "attribute":
            editing.type_score(play, who, stat.key, value, maximum)
        elif stat.kind == "count":
            editing.type_supply(play, who, value)
        else:
            super().set_stat(play, who, stat, value, maximum)

    def set_level(self, play: Play, who: str, level: int) -> None:
        advancement.set_level(play, who, level)

    def clock(self, campaign: Campaign) -> tuple[str, tuple[Action, ...]]:
        return f"Day {campaign_state(campaign).day:,}", actions.CALENDAR

    def charts(self) -> Mapping[str, ChartSpec]:
        return {spec.key: spec for spec in (tables.equipment(), tables.arcana(), tables.advancements())}

    def follow_house_rules(self, play: Play, before: Campaign) -> None:
        advancement.follow_chart(play, before)
        gear.follow_reloading(play)
