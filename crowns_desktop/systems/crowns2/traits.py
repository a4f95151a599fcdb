"""What Crowns 2e keeps in the `traits` of a card."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator

from crowns_desktop.engine.state import CardTraits
from crowns_desktop.engine.traits import OrDefault, Traits
from crowns_desktop.model.values import Line, Text, Value
from crowns_desktop.systems.crowns2.defaults import BANDS
from crowns_desktop.systems.crowns2.records import ArmorKey

Use = Literal["melee", "shooting", "initiative", "load", "casting"]
"""What an attribute is rolled for."""
USES: tuple[Use, ...] = get_args(Use)
Until = Literal["The fight’s end", "A night’s rest", "A week in safety", "Never"]
"""Stored keys, in the order of `FIGHT`, `NIGHT`, `WEEK` and `NEVER`. Their labels are `RESTS`."""
UNTIL: tuple[Until, ...] = get_args(Until)


def _one_for_each_band(effects: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(effects[band] if band < len(effects) else "" for band in range(BANDS))


def _in_lower_case(word: object) -> object:
    return word.strip().lower() if isinstance(word, str) else word


def _only_a_list(spells: object) -> object:
    return spells if isinstance(spells, list | tuple) else ()


class Spell(Value):
    name: Text
    anima: tuple[Text, ...]
    obscura: tuple[Text, ...]
    components: tuple[Text, ...]
    bands: Annotated[tuple[Text, ...], AfterValidator(_one_for_each_band)]

    def surroundings(self) -> str:
        lists = (("Anima", self.anima), ("Obscura", self.obscura))
        return " ".join(f"{label}: {', '.join(names) or 'none in the table'}." for label, names in lists)

    def ritual(self) -> str:
        return f"Ritual: d4 hours. Components: {', '.join(self.components) or 'none in the table'}."


class TileTraits(Traits):
    stunt: OrDefault[Text] = ""
    """The name of a weapon's stunt, as the campaign's table has it."""
    use: OrDefault[Annotated[Use | None, BeforeValidator(_in_lower_case)]] = None
    """Which attribute a weapon attacks with. Without one, it is for melee."""
    type: OrDefault[Line] = ""
    """What a weapon from another game was there, for guessing its use."""
    armor: OrDefault[ArmorKey | None] = None
    """Which armor a homebrew one plays as."""
    until: OrDefault[Until | None] = None
    """The rest that clears a homebrew condition."""
    spells: Annotated[tuple[Spell, ...], BeforeValidator(_only_a_list)] = ()
    """What a grimoire casts, its own spell first. They are copies, so they outlive their row in the table."""


TRAITS = CardTraits(TileTraits)
traits_of, with_traits = TRAITS.of, TRAITS.changed
