"""A campaign's own cards. A tile is a copy, so changing or removing a card leaves those in play as they are."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import FEAT, Card, Homebrew
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.sheet import Face
from crowns_desktop.rules.system import RuleSystem

HOMEBREW = "Homebrew"
MAX_CARDS = 5000


def cards(campaign: Campaign) -> list[Homebrew]:
    return sorted(campaign.table(Homebrew).values(), key=lambda card: (card.name.casefold(), card.id))


def catalog(system: RuleSystem, campaign: Campaign | None) -> Mapping[str, Sequence[Card]]:
    """Everything that can become a tile: the campaign's own cards, then the system's."""
    own = [card for card in cards(campaign) if card.kind != FEAT] if campaign else []
    return {**({HOMEBREW: own} if own else {}), **system.catalog(campaign)}


def face_of(system: RuleSystem, card: Card, image: Callable[[str], bytes]) -> Face:
    """A card's face, with the user's own picture unless that would give a secret away."""
    face = system.face(card)
    return replace(face, picture=image(card.picture)) if card.picture and not face.secret else face


def shelve(play: Play, new: Iterable[Card]) -> list[Homebrew]:
    """Add cards to the library, each made playable by the rule system."""
    adopted = [play.system.adopt(card) for card in new]
    if len(play.campaign.table(Homebrew)) + len(adopted) > MAX_CARDS:
        raise Refusal(f"A library holds at most {MAX_CARDS:,} cards.")
    shelved = []
    for card in adopted:
        key = play.new_id()
        shelved.append(play.put(Homebrew.checked(**{**card.front(), "id": key, "entry": key})))
    return shelved
