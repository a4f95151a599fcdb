"""What a feat is, whether the book's, a homebrew card's, or the copy that a character keeps."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from crowns_desktop.model.modifier import Modifier, Shift, Target
from crowns_desktop.model.values import MAX_LINE, Amount, Name, Value

Attribute = Literal["COR", "SEN", "VIT", "WIL"]
EVERY_ATTRIBUTE: tuple[Attribute, ...] = get_args(Attribute)
GIFTED = 10
"""The score that feats ask for."""
MOST_RANKS = 3


class RankedModifier(Target):
    """A feat's modifier, whose amount follows the rank. feats.toml explains the fields."""

    amounts: tuple[Shift, ...]
    when: str = ""
    needs: Literal["", "bloodied", Attribute] = ""
    per: Literal["", "hardship"] = ""

    def at_rank(self, rank: int) -> Modifier:
        return Modifier(on=self.on, attribute=self.attribute, amount=self.amounts[rank - 1], when=self.when[:MAX_LINE])


class Feat(Value):
    name: Name
    requires: tuple[Attribute, ...] = ()
    prices: Annotated[tuple[Amount, ...], Field(min_length=1, max_length=MOST_RANKS)]
    ranks: tuple[str, ...]
    bonuses: tuple[RankedModifier, ...] = ()

    @model_validator(mode="after")
    def _has_every_rank(self) -> Self:
        if any(len(each) != len(self.prices) for each in (self.ranks, *(bonus.amounts for bonus in self.bonuses))):
            raise ValueError("needs a price, a text and each bonus’s amount for every rank")
        return self

    def title(self, rank: int) -> str:
        return f"{self.name} {'I' * rank}" if rank > 1 else self.name

    def text(self, rank: int) -> str:
        return " ".join(f"{'I' * at}: {text}" if at > 1 else text for at, text in enumerate(self.ranks[:rank], start=1))

    @property
    def requirement(self) -> str:
        return " or ".join(f"{attribute} {GIFTED}" for attribute in self.requires)
