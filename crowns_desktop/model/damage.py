"""Damage that a campaign can be played with."""

from collections.abc import Callable, Iterator

from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.model.dungeons import Level
from crowns_desktop.model.item import Homebrew, Item
from crowns_desktop.model.journal import Handout
from crowns_desktop.model.values import Value, replace
from crowns_desktop.model.words import counted

_MOST_NAMED = 4


class Damage(Value):
    """False if there is none."""

    pictures: tuple[str, ...] = ()
    """Whose they are."""
    lines: int = 0
    history: bool = False
    records: tuple[str, ...] = ()
    """The names of what the rules can make nothing of."""

    def __bool__(self) -> bool:
        return bool(self.pictures or self.lines or self.history or self.records)

    @property
    def words(self) -> str:
        parts = [*self.records, *(f"the picture of {name}" for name in self.pictures)]
        if len(parts) > _MOST_NAMED:
            parts[_MOST_NAMED:] = [f"{len(parts) - _MOST_NAMED:,} more"]
        if self.lines:
            parts.append(f"{counted(self.lines, 'line')} of the log")
        if self.history:
            parts.append("the undo history")
        return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _pictured(campaign: Campaign) -> tuple[Item | Homebrew | Handout | Level, ...]:
    cards: tuple[Item | Homebrew, ...] = (*campaign.items.values(), *campaign.table(Homebrew).values())
    return (*cards, *campaign.table(Handout).values(), *campaign.table(Level).values())


def pictures_of(campaign: Campaign) -> set[str]:
    """The hash of each picture in use."""
    portraits = (character.portrait for character in campaign.characters.values())
    return set(filter(None, (*portraits, *(one.picture for one in _pictured(campaign)))))


def pictures_lost(campaign: Campaign, image: Callable[[str], bytes]) -> Iterator[tuple[str, Change]]:
    """The name of each record for whose picture `image` gives nothing, and the change that takes the picture off it."""
    lost = {digest for digest in pictures_of(campaign) if not image(digest)}
    for character in campaign.characters.values():
        if character.portrait in lost:
            yield character.name, Change(character, replace(character, portrait=None))
    for one in _pictured(campaign):
        if one.picture in lost:
            yield one.name or "a handout", Change(one, replace(one, picture=None))


def without_lost_pictures(campaign: Campaign, image: Callable[[str], bytes]) -> Campaign:
    return campaign.apply(change for _, change in pictures_lost(campaign, image))
