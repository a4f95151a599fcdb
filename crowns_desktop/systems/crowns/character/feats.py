"""Who has which feats."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.systems.crowns.catalog import feats
from crowns_desktop.systems.crowns.state import character_state, standing
from crowns_desktop.systems.crowns.vocabulary.feat import Feat


def learned(character: Character) -> dict[str, Feat]:
    """The feats that a character has, the book's and homebrew."""
    known = character_state(character)
    return {key: feats().get(key) or known.own_feats[key] for key in known.feats}


def rank(character: Character, feat: str) -> int:
    return character_state(character).feats.get(feat, 0)


def has_scout(campaign: Campaign) -> bool:
    return any(rank(one, "scout") for one in standing(campaign))
