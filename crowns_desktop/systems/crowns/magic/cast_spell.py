"""One casting of a spell, once its dice have fallen."""

from dataclasses import dataclass

from crowns_desktop.engine.dice.notation import calculate
from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns.combat.spell_states import Bearer
from crowns_desktop.systems.crowns.magic import spells
from crowns_desktop.systems.crowns.magic.holds import HOLDS, Hold
from crowns_desktop.systems.crowns.traits import Outcome, SpellOutcome, traits_of


def harms(book: Card, outcome: Outcome = "effect") -> bool:
    deed = traits_of(book).does.get(outcome)
    return deed is not None and deed.do in ("damage", "inflict")


@dataclass(frozen=True)
class Spell:
    caster: Bearer
    book: Card
    faces: tuple[int, ...]
    near_source: bool

    @property
    def miscast(self) -> bool:
        return max(self.faces) == 1

    @property
    def outcome(self) -> Outcome:
        return "miscast" if self.miscast else "strong" if self.near_source else "effect"

    @property
    def deed(self) -> SpellOutcome | None:
        return traits_of(self.book).does.get(self.outcome)

    @property
    def hold(self) -> Hold | None:
        return HOLDS.get((self.book.entry, self.outcome))

    @property
    def harms(self) -> bool:
        return harms(self.book, self.outcome)

    @property
    def hostile(self) -> bool:
        return self.harms or self.hold is not None

    @property
    def amount(self) -> int:
        return self.reckon(self.deed.amount) if self.deed else 0

    @property
    def most(self) -> int:
        """How many it can be aimed at."""
        return self.reckon(aimed.targets) if (aimed := self.hold or self.deed) else 0

    @property
    def on_caster(self) -> bool:
        """It reaches the caster, whoever else is chosen."""
        return not self.most if self.hold else bool(self.deed and self.deed.caster)

    @property
    def words(self) -> str:
        return spells.worked_out(spells.wording(self.book, self.outcome), self.faces)

    def reckon(self, formula: str) -> int:
        return max(0, calculate(formula, spells.terms(self.faces)))
