"""Bringing cards into the library without doubling any."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from crowns_desktop.engine.content import library
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.exchange.incoming import WHOLE_FRONT, ImportedCard, quoted
from crowns_desktop.exchange.merge.validate_import import trying
from crowns_desktop.exchange.report import Outcome, Verdict
from crowns_desktop.model.item import Card, Homebrew
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.progress import tracked

_NAMESAKES = 100
"""How many cards of one name are compared with a row, so that a file of namesakes is not slow."""
_THERE = "Already in the library"


@dataclass
class MergedCards:
    outcomes: list[Outcome] = field(default_factory=list)
    changed: list[tuple[str, Homebrew]] = field(default_factory=list)
    """Each card added or updated, with its place in the file."""
    new_ids: dict[str, str] = field(default_factory=dict)
    """For cards that this library knows by another id."""


def merge(play: Play, offered: Sequence[ImportedCard], may_update: bool) -> MergedCards:
    """A card is one in the library if it has its id, or else says the same, or else has its name and kind."""
    system, own, done = play.system, play.campaign.table(Homebrew), MergedCards()
    built_in = _by_name(card for cards in system.content.catalog(play.campaign).values() for card in cards)
    claimed = {one.id for one in offered}
    free = _by_name(card for card in library.cards(play.campaign) if card.id not in claimed)
    matches: dict[int, Card] = {}
    skips: dict[int, str] = {}
    seen: set[str] = set()
    for at, one in enumerate(tracked(offered, "Comparing the cards")):
        with trying(one.where):
            name, front = _name(one.card), one.card.model_dump_json()
            if one.id in own:
                matches[at] = own[one.id]
            elif not one.id and front in seen:
                skips[at] = "Twice in the file"
            elif same := next((card for card in free[name][:_NAMESAKES] if _is_same(system, one, card)), None):
                matches[at] = same
                free[name].remove(same)
            elif not one.id and any(_says_the_same(one, card) for card in built_in[name]):
                skips[at] = "Built in"
            seen.add(front)
    for at, one in enumerate(tracked(offered, "Adding the cards")):
        with trying(one.where):
            if at in skips:
                done.outcomes.append(Outcome("skipped", one.card.name, skips[at], one.card))
                continue
            known = matches.get(at) or _take_namesake(one, free[_name(one.card)])
            verdict, note, card = (
                _update(play, one, known, may_update) if isinstance(known, Homebrew) else _add(play, one)
            )
            done.outcomes.append(Outcome(verdict, card.name, one.note if verdict == "added" else note, card))
            if verdict != "skipped":
                done.changed.append((one.where, card))
            if one.id and one.id != card.id:
                done.new_ids[one.id] = card.id
    return done


def _name(card: Card) -> str:
    return unicodedata.normalize("NFC", card.name).casefold()


def _by_name(cards: Iterable[Card]) -> defaultdict[str, list[Card]]:
    found: defaultdict[str, list[Card]] = defaultdict(list)
    for card in cards:
        found[_name(card)].append(card)
    return found


def _take_namesake(one: ImportedCard, namesakes: list[Card]) -> Card | None:
    for at, card in enumerate(namesakes):
        if "kind" not in one.stated or card.kind == one.card.kind:
            return namesakes.pop(at)
    return None


def _says_the_same(one: ImportedCard, card: Card) -> bool:
    return all(getattr(one.card, key) == getattr(card, key) for key in one.stated)


def _is_same(system: Rules, one: ImportedCard, card: Card) -> bool:
    return _says_the_same(one, card) or (
        ("kind" not in one.stated or one.card.kind == card.kind) and not _differences(_revised(system, one, card), card)
    )


def _differences(card: Card, other: Card) -> list[str]:
    return [key for key in Card.model_fields if key in WHOLE_FRONT and getattr(card, key) != getattr(other, key)]


def _revised(system: Rules, one: ImportedCard, known: Card) -> Card:
    """`known` with what the file states. Traits that the rules had worked out from the old card are worked out anew."""
    reshaped = ("width", "height") if "slots" in one.stated and one.card.slots != known.slots else ()
    changes = {key: getattr(one.card, key) for key in (*one.stated - {"slots"}, *reshaped)}
    if "traits" not in changes:
        derived = system.content.adopt(replace(known, traits={})).traits
        changes["traits"] = {key: value for key, value in known.traits.items() if derived.get(key) != value}
    return system.content.adopt(known.with_fields(changes))


def _update(play: Play, one: ImportedCard, known: Homebrew, may_update: bool) -> tuple[Verdict, str, Homebrew]:
    revised = known if _says_the_same(one, known) else _revised(play.system, one, known)
    if not (differences := _differences(revised, known)):
        return "skipped", _THERE, known
    if not may_update:
        return "skipped", "The library keeps its own", known
    card = play.put(known.with_fields({key: getattr(revised, key) for key in differences}))
    return "updated", f"New {', '.join(differences)}", card


def _add(play: Play, one: ImportedCard) -> tuple[Verdict, str, Homebrew]:
    if one.id and play.campaign.has_id(one.id):
        raise Refusal(f"The id {quoted(one.id)} belongs to something else in this campaign.")
    (card,) = library.shelve(play, [one.card])
    if one.id:
        # Tiles and feats remember the card by the id that it had.
        play.remove(card)
        card = play.put(replace(card, id=one.id, entry=one.id))
    return "added", "", card
