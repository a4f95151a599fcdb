"""Who can act, and the one refusal for those who cannot."""

from collections.abc import Callable
from dataclasses import dataclass

from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.model.character import Character, Status
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal

_ABSENCES: dict[Status, str] = {"active": "", "retired": "retired", "dead": "dead"}


def absence(character: Character) -> str:
    """Why a character takes no part in play, in any game, as words to follow "is"; or nothing."""
    return _ABSENCES[character.status] or ("absent" if character.absent else "")


def present(play: Play, who: str) -> Character:
    """A character who takes part in play, even if helpless; or a refusal."""
    return _unless(play.character(who), absence)


def carried(play: Play, item_id: str) -> tuple[Character, Item]:
    """A tile and its carrier, or a refusal."""
    item = play.item(item_id)
    if (carrier := play.campaign.carrier(item.place)) is None:
        raise Refusal(f"Someone has to pick up {title(play, item)} first.")
    return carrier, item


def _unless(character: Character, why_not: Callable[[Character], str]) -> Character:
    if reason := why_not(character):
        raise Refusal(f"{character.name} is {reason}, and cannot act.")
    return character


@dataclass(frozen=True)
class Acting:
    """Who can act in one game."""

    hindrance: Callable[[Character], str] = lambda character: ""
    """What that game's own rules stop a character with, as words to follow "is"; or nothing."""

    def helpless(self, character: Character) -> str:
        return absence(character) or self.hindrance(character)

    def able(self, play: Play, who: str) -> Character:
        """A character who can act, or a refusal."""
        return _unless(play.character(who), self.helpless)

    def wielded(self, play: Play, item_id: str) -> tuple[Character, Item]:
        """A tile and its carrier, who can act; or a refusal."""
        carrier, item = carried(play, item_id)
        return self.able(play, carrier.id), item
