"""The table of feats, and who has which."""

from collections.abc import Mapping
from functools import cache

from pydantic import field_serializer

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import Value
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.place.whereabouts import mode
from crowns_desktop.systems.crowns.state import character_state, standing

GIFTED = 10
"""The score that feats ask for."""


class Bonus(Value):
    on: frozenset[str]
    amounts: tuple[int, ...]
    attribute: str = ""
    when: str = ""
    needs: str = ""
    per: str = ""

    @field_serializer("on")
    def _in_order(self, on: frozenset[str]) -> list[str]:
        return sorted(on)


class Feat(Value):
    name: str
    requires: tuple[str, ...] = ()
    prices: tuple[int, ...]
    ranks: tuple[str, ...]
    bonuses: tuple[Bonus, ...] = ()

    def title(self, rank: int) -> str:
        return f"{self.name} {'I' * rank}" if rank > 1 else self.name

    def text(self, rank: int) -> str:
        return " ".join(f"{'I' * at}: {text}" if at > 1 else text for at, text in enumerate(self.ranks[:rank], start=1))

    @property
    def requirement(self) -> str:
        return " or ".join(f"{attribute} {GIFTED}" for attribute in self.requires)

    def open_to(self, character: Character) -> bool:
        return not self.requires or any(gifted(character, attribute) for attribute in self.requires)


@cache
def feats() -> Mapping[str, Feat]:
    return {key: Feat(**row) for key, row in catalog.data("feats").items()}


def learned(character: Character) -> dict[str, Feat]:
    """The feats that a character has, the book's and homebrew."""
    known = character_state(character)
    return {key: feats().get(key) or Feat.model_validate(known.own_feats[key]) for key in known.feats}


def rank(character: Character, feat: str) -> int:
    return character_state(character).feats.get(feat, 0)


def gifted(character: Character, attribute: str) -> bool:
    return character.attributes.get(attribute, 0) >= GIFTED


def has_scout(campaign: Campaign) -> bool:
    return any(rank(one, "scout") for one in standing(campaign))


def scouted(campaign: Campaign) -> bool:
    """Whether a Scout keeps the party from being ambushed."""
    return mode(campaign) == "wilderness" and has_scout(campaign)
