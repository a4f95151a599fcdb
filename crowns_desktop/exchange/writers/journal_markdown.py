"""The journal as Markdown: notes, rumors and the log, oldest first."""

from collections.abc import Iterator
from itertools import groupby

from crowns_desktop.exchange.writers.markdown import inline, paragraphs
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.journal import Rumor, own_notes
from crowns_desktop.model.log import LogLine
from crowns_desktop.progress import tracked
from crowns_desktop.views.journal import TRUTHS, dated


def _rumor(rumor: Rumor) -> str:
    heard = "not yet heard" if rumor.heard is None else f"heard {inline(rumor.heard)}".strip()
    return f"- {inline(rumor.text)} ({TRUTHS[rumor.truth].lower()}; {heard})"


def _blocks(campaign: Campaign, log: list[LogLine]) -> Iterator[str]:
    yield f"# {inline(campaign.settings.name)}"
    if notes := own_notes(campaign):
        yield "## Notes"
    for note in tracked(notes, "Writing the notes"):
        yield f"### {inline(note.title) or 'Untitled'}"
        if when := inline(dated(note)):
            yield f"*{when}*"
        yield from paragraphs(note.text)
    if campaign.is_referees and (rumors := [rumor for rumor in campaign.in_order(Rumor) if rumor.text.strip()]):
        yield "## Rumors"
        yield "\n".join(map(_rumor, rumors))
    if log:
        yield "## Log"


def pieces(campaign: Campaign, log: list[LogLine]) -> Iterator[str]:
    """`log` comes newest first, as the file gives it."""
    for at, block in enumerate(_blocks(campaign, log)):
        yield f"\n{block}\n" if at else f"{block}\n"
    for day, lines in groupby(tracked(log[::-1], "Writing the log"), lambda line: line.day):
        yield f"\n### {inline(day)}\n\n" if day else "\n"
        for line in lines:
            yield f"- **{inline(line.title)}** {inline(line.account)}".rstrip() + "\n"
