"""What a game's rules take for granted in its records. Imports and campaign files are validated against it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from crowns_desktop.engine.state import CampaignExtras, CardTraits, CharacterExtras
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record


@dataclass(frozen=True, kw_only=True)
class Schema:
    campaign_state: CampaignExtras[..., Any]
    character_state: CharacterExtras[..., Any]
    traits: CardTraits[..., Any]
    check_sheet: Callable[[Campaign, Character], None]
    """Refuses a character who lacks something that their sheet shows."""
    check_record: Callable[[Campaign, Record], None] = lambda campaign, record: None
    """Refuses whatever else fits its model but not the rules, such as the key of a spell that the game lacks."""


def require_scores(
    character: Character, *, attributes: Iterable[str] = (), tracks: Iterable[str] = (), advice: str = ""
) -> None:
    for field, needed, present in (
        ("attributes", attributes, character.attributes),
        ("tracks", tracks, character.tracks),
    ):
        if lacking := sorted(set(needed) - present.keys()):
            raise Refusal(f"The sheet lacks {', '.join(lacking)} among its “{field}”. {advice}".strip())
