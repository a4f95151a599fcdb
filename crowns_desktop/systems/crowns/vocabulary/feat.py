"""What a feat is, whether the book's, a homebrew card's, or the copy that a character keeps."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, field_serializer, model_validator

from crowns_desktop.model.character import Character
from crowns_desktop.model.values import MAX_SCORE, Amount, Name, Value

Attribute = Literal["COR", "SEN", "VIT", "WIL"]
EVERY_ATTRIBUTE: tuple[Attribute, ...] = get_args(Attribute)
GIFTED = 10
"""The score that feats ask for."""
MOST_RANKS = 3


def gifted(character: Character, attribute: str) -> bool:
    return character.attributes.get(attribute, 0) >= GIFTED


class Bonus(Value):
    """feats.toml explains the fields."""

    on: frozenset[str]
    amounts: tuple[Annotated[int, Field(ge=-MAX_SCORE, le=MAX_SCORE)], ...]
    attribute: Literal["", Attribute] = ""
    when: str = ""
    needs: Literal["", "bloodied", Attribute] = ""
    per: Literal["", "hardship"] = ""

    @field_serializer("on")
    def _in_order(self, on: frozenset[str]) -> list[str]:
        return sorted(on)


class Feat(Value):
    name: Name
    requires: tuple[Attribute, ...] = ()
    prices: Annotated[tuple[Amount, ...], Field(min_length=1, max_length=MOST_RANKS)]
    ranks: tuple[str, ...]
    bonuses: tuple[Bonus, ...] = ()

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

    def open_to(self, character: Character) -> bool:
        return not self.requires or any(gifted(character, attribute) for attribute in self.requires)
