"""Which modifiers count for a character in one game, and what that game calls the things that they move."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from crowns_desktop.engine.modifiers.terms import Term, certain, total
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION, FEAT, Card, Item
from crowns_desktop.model.modifier import ATTACK, DAMAGE, DEFEND, SAVE, SCORE, Kept, Modifier, Target
from crowns_desktop.model.numbers import signed

Source = tuple[str, Sequence[Modifier]]
"""A name for the odds, and the modifiers that go by it."""


def target(*tags: str, attribute: str = "") -> Target:
    return Target(on=frozenset(tags), attribute=attribute)


@dataclass(frozen=True, kw_only=True)
class ModifierRules:
    attributes: Callable[[Campaign], Iterable[str]]
    zones: Mapping[Kept, tuple[str, ...]]
    rolls: tuple[str, ...] = (ATTACK, DAMAGE, DEFEND)
    """The tags of what can be moved besides scores and saves."""
    finer: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    """The game's own kinds of roll: their tags, and their words."""
    saves: str = "saves"
    defense: str = "defense"
    consumed: tuple[str, ...] = ()
    """Kinds of card whose modifiers come from using one up, not from having it."""
    is_dormant: Callable[[Character, Item], bool] = lambda bearer, item: False
    own_sources: Callable[[Campaign, Character], Iterable[Source]] = lambda campaign, character: ()
    """What the game keeps besides tiles and effects, such as the potions that were drunk."""

    def usual_targets(self, attributes: Iterable[str]) -> list[Target]:
        return [*(target(SCORE, attribute=key) for key in attributes), target(SAVE), *map(target, self.rolls)]

    def other_targets(self, attributes: Iterable[str]) -> list[Target]:
        return [*(target(SAVE, attribute=key) for key in attributes), *(target(*tags) for tags in self.finer)]

    def name_of(self, moved: Target) -> str:
        """`WIL`, `WIL saves`, `to hit`."""
        if moved.on == {SCORE}:
            return moved.attribute or "every score"
        usual = {SAVE: self.saves, ATTACK: "to hit", DEFEND: self.defense}
        own = (words for tags, words in self.finer.items() if moved.on == set(tags))
        words = next(own, " and ".join(usual.get(tag, tag.replace("-", " ")) for tag in sorted(moved.on)))
        return f"{moved.attribute} {words}".strip()

    def brief(self, modifier: Modifier) -> str:
        """`+1 WIL`, `−2 to WIL saves`, `+1 to hit (In a marsh)`."""
        to = "to " if modifier.on.isdisjoint((SCORE, ATTACK, DAMAGE, DEFEND)) else ""
        return f"{signed(modifier.amount)} {to}{self.name_of(modifier)}{f' ({modifier.when})' if modifier.when else ''}"

    def said(self, modifiers: Iterable[Modifier]) -> str:
        return ", ".join(map(self.brief, modifiers))

    def depends_on_place(self, card: Card) -> bool:
        return card.kind not in (CONDITION, FEAT, *self.consumed)

    def sentence(self, card: Card) -> str:
        """`+1 WIL while worn. −1 SEN while carried.`"""
        by_place: dict[str, list[Modifier]] = {}
        for modifier in card.modifiers:
            by_place.setdefault(f" while {modifier.kept}" if self.depends_on_place(card) else "", []).append(modifier)
        return " ".join(f"{self.said(modifiers)}{place}." for place, modifiers in by_place.items())

    def working_tiles(self, campaign: Campaign, character: Character) -> Iterator[tuple[Item, list[Modifier]]]:
        """Each tile with those of its modifiers that count where it lies. A fully marked one keeps only its harm."""
        for item in campaign.within(character.id, *self.zones["carried"]):
            if not item.modifiers or item.kind in self.consumed or self.is_dormant(character, item):
                continue
            placed = (
                one
                for one in item.modifiers
                if one.kept == "carried" or item.kind == CONDITION or item.place.zone in self.zones[one.kept]
            )
            if working := [one for one in placed if one.amount < 0 or not item.spent]:
                yield item, working

    def terms(
        self,
        campaign: Campaign,
        character: Character,
        tags: Collection[str],
        attribute: str = "",
        using: Collection[str] = (),
    ) -> list[Term]:
        """What moves a roll with these tags. `using` has the ids of an attack's weapon and ammunition."""

        def applies(item: Item, modifier: Modifier) -> bool:
            """What a weapon adds to an attack, it adds only to its own."""
            is_arm = bool(item.damage) or item.kind in ("weapon", "ammo")
            of_attacks = not {ATTACK, DAMAGE}.isdisjoint(tags) and modifier.on.isdisjoint((SCORE, SAVE))
            return item.id in using or not (is_arm and of_attacks)

        tiles = (
            (item.name, [one for one in working if applies(item, one)])
            for item, working in self.working_tiles(campaign, character)
        )
        # One that is called only by what it moves would read “−1 −1 WIL”.
        effects = (
            ("effect" if one.name == self.said(one.modifiers) else one.name, one.modifiers) for one in character.effects
        )
        return [
            Term(name, one.amount, one.when)
            for name, modifiers in (*self.own_sources(campaign, character), *tiles, *effects)
            for one in modifiers
            if one.amount and one.covers(tags, attribute)
        ]

    def on_d20(
        self,
        campaign: Campaign,
        character: Character,
        attribute: str,
        tags: Collection[str] = (),
        using: Collection[str] = (),
    ) -> list[Term]:
        """Every roll under an attribute is a save, and follows the score."""
        return self.terms(campaign, character, (SCORE, SAVE, *tags), attribute, using)

    def on_score(self, campaign: Campaign, character: Character, attribute: str) -> list[Term]:
        return certain(self.terms(campaign, character, (SCORE,), attribute))

    def score(self, campaign: Campaign, character: Character, attribute: str) -> int:
        """An attribute as it stands now. `Character.attributes` has it unmoved."""
        if attribute not in character.attributes:
            return 0
        return max(0, character.attributes[attribute] + total(self.on_score(campaign, character, attribute)))
