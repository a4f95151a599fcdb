"""The kinds of follower."""

from collections.abc import Mapping
from functools import cache

from crowns_desktop.model.character import Character
from crowns_desktop.model.values import Value
from crowns_desktop.rules.crowns.catalog import data


class Role(Value):
    name: str
    art: str = "portrait"
    animal: bool = False
    cap: int = 12
    fixed: dict[str, int] = {}
    resolve: int | None = None
    defiance: int = 0
    kits: tuple[tuple[str, ...], ...] = ()


@cache
def roles() -> Mapping[str, Role]:
    return {key: Role(**row) for key, row in data("followers").items()}


def is_animal(character: Character) -> bool:
    return character.role in roles() and roles()[character.role].animal


def emblem(character: Character) -> str:
    if character.role == "beast" and "pig" in character.background.lower().split():
        return "pig"
    return roles()[character.role].art if character.role in roles() else "portrait"
