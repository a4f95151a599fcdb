"""Crowns 2e, as the rest of the app sees it."""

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
from crowns_desktop.systems.crowns2 import apply_house_rules, catalog, defaults, homebrew, tables
from crowns_desktop.systems.crowns2.character import carrying, conditions, creation, peril
from crowns_desktop.systems.crowns2.state import PERIL
from crowns_desktop.systems.crowns2.views import actions, faces, reference, sheets
from crowns_desktop.views.sheet import Entry, Face, Sheet, Stat, Zone


class Crowns2(RuleSystem):
    id = "crowns2"
    name = "Crowns 2e"
    credit = "Crowns 2e is by Reese R Surles. Crowns Desktop is unofficial."
    pitch = "Power, parries and Peril, from the author’s previews"
    art = "rune-ring"
    coin_name = "coins"
    notice = (
        "The app knows Crowns 2e only from its author’s previews, which lack the tables, so it starts with defaults of "
        "its own. If you own the book, the Tables screen lets you type in the real ones."
    )

    def catalog(self, campaign: Campaign | None = None) -> Mapping[str, Sequence[Card]]:
        return catalog.groups(campaign)

    def card_kinds(self) -> Sequence[Kind]:
        return homebrew.kinds()

    def zones(self, campaign: Campaign, character: Character) -> tuple[Zone, ...]:
        return carrying.zones(campaign)

    def preferred_zones(self, card: Card) -> tuple[str, ...]:
        return carrying.preferred_zones(card)

    def sheet(self, campaign: Campaign, character: Character) -> Sheet:
        return sheets.sheet(campaign, character)

    def face(self, card: Card) -> Face:
        return faces.face(card)

    def reminders(self) -> tuple[Entry, ...]:
        return reference.REMINDERS

    def reference(self, campaign: Campaign) -> Mapping[str, Sequence[Entry]]:
        return reference.reference(campaign)

    def house_rules(self) -> Mapping[str, HouseRule]:
        return defaults.house_rules()

    def charts(self) -> Mapping[str, ChartSpec]:
        return tables.charts()

    def follow_house_rules(self, play: Play, before: Campaign) -> None:
        apply_house_rules.follow(play, before)

    def roll_adventurer(self, play: Play) -> Asking[None]:
        return creation.roll_adventurer(play)

    def blank_adventurer(self, play: Play) -> None:
        creation.blank_adventurer(play)

    def add_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        if card.entry in catalog.CONDITIONS:
            play.name = f"add {card.name}"
            return conditions.inflict(play, owner, card.entry, slot)
        return tiles.add(play, card, owner, slot)

    def set_stat(self, play: Play, who: str, stat: Stat, value: int, maximum: int | None = None) -> None:
        if (stat.kind, stat.key) == ("track", PERIL):
            play.name = f"change {play.character(who).name}’s Peril"
            peril.set_peril(play, who, value)
        else:
            super().set_stat(play, who, stat, value, maximum)

    def actions(self, campaign: Campaign, character: Character) -> tuple[Action, ...]:
        return tuple(actions.for_character(campaign, character))

    def item_actions(self, campaign: Campaign, item: Item) -> tuple[Action, ...]:
        return tuple(actions.for_item(campaign, item))

    def clock(self, campaign: Campaign) -> tuple[str, tuple[Action, ...]]:
        return actions.clock(campaign)
