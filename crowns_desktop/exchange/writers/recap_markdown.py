"""A recap as Markdown."""

from collections.abc import Iterator

from crowns_desktop.exchange.writers.markdown import inline, paragraphs
from crowns_desktop.views.recap import FOUND, HAPPENED, HEARD, NOTES, Recap


def _blocks(recap: Recap) -> Iterator[str]:
    yield f"# {inline(recap.campaign)}"
    yield f"*{inline(recap.title)}*"
    if recap.days:
        yield f"## {HAPPENED}"
    for day in recap.days:
        yield f"**{inline(day.date)}.** {inline(day.story)}" if day.date else inline(day.story)
    if recap.haul:
        yield f"## {FOUND}"
        yield "\n".join(f"- {inline(one)}" for one in recap.haul)
    if recap.rumors:
        yield f"## {HEARD}"
        yield from (f"> {inline(rumor)}" for rumor in recap.rumors)
    if recap.notes:
        yield f"## {NOTES}"
    for note in recap.notes:
        yield f"### {inline(note.title) or 'Untitled'}"
        if when := inline(note.date):
            yield f"*{when}*"
        yield from paragraphs(note.text)


def write(recap: Recap) -> str:
    return "\n\n".join(_blocks(recap)) + "\n"
