"""The card that is meant by a name written on a sheet."""

import re

from crowns_desktop.engine.content import drawings, library
from crowns_desktop.engine.content.search import Searchable, words_of
from crowns_desktop.engine.play import Rules
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.folding import folded
from crowns_desktop.model.item import COINS, FEAT, Card
from crowns_desktop.model.values import replace


def names_of(title: str) -> tuple[str, str]:
    """`Rope, 30 ft` is also just `rope`."""
    return folded(title), folded(re.split("[,(]", title)[0].strip())


class CardNames:
    """A campaign's catalog, after the library of another that is asked `first`."""

    def __init__(self, system: Rules, campaign: Campaign, first: Campaign | None = None) -> None:
        self._content = system.content
        groups = (library.cards(first) if first else (), *library.catalog(system, campaign).values())
        self._cards = [card for group in groups for card in group if card.kind not in (COINS, FEAT)]
        # A whole name goes before a part of one, or one like `Healing potion`; and then the first card to have it.
        self._known: dict[str, Card] = {}
        for card in self._cards:
            self._known.setdefault(folded(card.name), card)
        for card in self._cards:
            whole, part = names_of(card.name)
            for name in (part, f"{whole} {card.kind}", f"{card.kind} of {whole}"):
                self._known.setdefault(name, card)

    def __contains__(self, name: str) -> bool:
        return folded(name) in self._known

    def named(self, name: str) -> Card | None:
        """In the singular or the plural."""
        key = folded(name).replace("armour", "armor")
        forms = (folded(name), key, f"{key}s", f"{key}es", key.removesuffix("s"), key.removesuffix("es"))
        return next((self._known[form] for form in forms if form in self._known), None)

    def like(self, name: str) -> list[Card]:
        """The card of that name, then those that it may be a part of or a slip for."""
        near = Searchable(self._cards, lambda card: (card.name, card.kind)).find(name) if words_of(name) else []
        exact = self.named(name)
        return [exact, *(card for card in near if card is not exact)] if exact else near

    def name_for(self, card: Card) -> str:
        """What to write to get this card, and not a namesake."""
        return card.name if self.named(card.name) is card else f"{card.name} {card.kind}"

    def plain(self, name: str) -> Card:
        return self._content.adopt(drawings.drawn(replace(self._content.card_kinds()[0].blank, name=name)))
