"""Crowns, as the rest of the app sees it."""

from collections.abc import Mapping, Sequence

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Place
from crowns_desktop.rules import tiles
from crowns_desktop.rules.crowns import carrying, catalog, creation, faces, followers, levels, sheets
from crowns_desktop.rules.crowns.terms import type_of
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking
from crowns_desktop.rules.sheet import Entry, Face, Sheet, Zone
from crowns_desktop.rules.system import Coinage, RuleSystem


class Crowns(RuleSystem):
    id = "crowns"
    name = "Crowns"
    credit = "Crowns is by Reese R Surles (CC BY 4.0). Crowns Desktop is unofficial."
    coin_name = "crowns"

    def catalog(self) -> Mapping[str, Sequence[Card]]:
        return catalog.groups()

    def zones(self, campaign: Campaign, character: Character) -> tuple[Zone, ...]:
        return carrying.zones(campaign, character)

    def preferred_zones(self, card: Card) -> tuple[str, ...]:
        return carrying.preferred_zones(card)

    def coinage(self, character: Character) -> Coinage:
        return carrying.coinage(character)

    def sheet(self, campaign: Campaign, character: Character) -> Sheet:
        return sheets.sheet(campaign, character)

    def face(self, card: Card) -> Face:
        return faces.face(card)

    def reminders(self) -> tuple[Entry, ...]:
        return sheets.REMINDERS

    def xp_for_level(self, character: Character, level: int) -> int:
        return levels.xp_for_level(character, level)

    def roll_adventurer(self, play: Play) -> Asking[None]:
        return creation.roll_adventurer(play)

    def blank_adventurer(self, play: Play) -> None:
        creation.blank_adventurer(play)

    def add_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        if card.kind == "animal":
            animal = yield from followers.recruit(play, owner, type_of(card))
            play.name = f"add {animal.name}"
        else:
            yield from tiles.add(play, card, owner, slot)
