"""The choices of a pick on a homebrew card."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Choices(Generic[T]):
    """Each is a key, a label, and what it means to the rules. Cards store the key, so only the label may change."""

    def __init__(self, *choices: tuple[str, str, T]) -> None:
        self.labels = {key: label for key, label, _ in choices}
        self.meanings = {key: meaning for key, _, meaning in choices}
        self.first = choices[0][0]

    def __getitem__(self, key: str) -> T:
        return self.meanings[key]

    def known(self, key: str) -> str:
        if key not in self.labels:
            raise ValueError("is not one of the choices")
        return key

    def key_of(self, meaning: T) -> str:
        """The first choice stands for whatever no other means."""
        return next((key for key, one in self.meanings.items() if one == meaning), self.first)
