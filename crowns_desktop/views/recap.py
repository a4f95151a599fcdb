"""A recap for the players. The window, Markdown and the PDF all draw from this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from crowns_desktop.model.journal import Note
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.views.evenings import Evening
from crowns_desktop.views.pages import Group, Heading, InfoBox, Paragraph, Part
from crowns_desktop.views.sheet import Face

HAPPENED, FOUND, HEARD, NOTES = "What happened", "What was found", "Rumors heard", "Notes"
NOTHING = "Nothing happened in the open then, and no note of that time is shared."


@dataclass(frozen=True)
class Span:
    """The time that a recap covers."""

    title: str
    steps: range | None = None
    """None for all that there is, the starting state included."""
    days: tuple[date, date] | None = None


WHOLE = Span("The story so far")


def _day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _days(first: date, last: date) -> str:
    return f"{first:%A} {_day(first)}" if first == last else f"{_day(first)} to {_day(last)}"


def of_evenings(first: Evening, last: Evening) -> Span:
    steps = range(first.steps.start, last.steps.stop)
    if not (first.began and last.began and last.ended):
        return Span(first.title, steps)
    began, began_last, ended = (time.astimezone().date() for time in (first.began, last.began, last.ended))
    return Span(_days(began, began_last), steps, (began, ended))


def of_game_days(days: Sequence[tuple[str, range]]) -> Span:
    """From the first to the last, each given as its name and its steps. The clock may have been set back."""
    steps = range(days[0][1].start, max(steps.stop for _, steps in days))
    return Span(" to ".join(dict.fromkeys((days[0][0], days[-1][0]))), steps)


def between(evenings: Sequence[Evening], first: date, last: date) -> Span:
    """The evenings that began on those days, each of them whole."""
    if last < first:
        raise Refusal(f"The last day, {_day(last)}, comes before the first, {_day(first)}.")
    within = [one.steps for one in evenings if one.began and first <= one.began.astimezone().date() <= last]
    steps = range(within[0].start, within[-1].stop) if within else range(0)
    return Span(_days(first, last), steps, (first, last))


@dataclass(frozen=True)
class Day:
    date: str
    """In the game."""
    story: str


@dataclass(frozen=True)
class Find:
    face: Face
    count: int

    @property
    def label(self) -> str:
        name = f"{self.face.title} ×{self.count}" if self.count > 1 else self.face.title
        return f"{name} (unidentified)" if self.face.secret else name


@dataclass(frozen=True)
class Recap:
    campaign: str
    title: str
    days: tuple[Day, ...]
    coins: str
    """Those picked up, in words. Empty if there were none."""
    finds: tuple[Find, ...]
    rumors: tuple[str, ...]
    notes: tuple[Note, ...]

    def __bool__(self) -> bool:
        return bool(self.days or self.haul or self.rumors or self.notes)

    @property
    def haul(self) -> list[str]:
        return list(filter(None, (self.coins, *(find.label for find in self.finds))))


def _story(days: Sequence[Day]) -> Iterator[Part]:
    for day in days:
        if day.date:
            yield Heading(day.date)
        yield Paragraph(day.story)


def groups(recap: Recap) -> tuple[Group, ...]:
    if not recap:
        return (Group("", (), empty=NOTHING),)
    sections = {
        HAPPENED: tuple(_story(recap.days)),
        FOUND: (Paragraph(" · ".join(recap.haul)),) if recap.haul else (),
        HEARD: tuple(Paragraph(f"“{rumor}”") for rumor in recap.rumors),
    }
    notes = tuple(InfoBox(note.id, note.title, (Paragraph(note.text),), note.date) for note in recap.notes)
    told = (Group(title, (InfoBox(title, "", parts),) if parts else (), columns=1) for title, parts in sections.items())
    return (*told, Group(NOTES, notes, columns=1))
