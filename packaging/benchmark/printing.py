"""Cards to PDF, against the least that reportlab could do; and how long print, import and export hold the window."""

import gc
import io
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from operator import itemgetter
from pathlib import Path
from string import ascii_uppercase
from tempfile import mkdtemp

from reportlab.pdfgen.canvas import Canvas

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.model.campaign import Campaign, Settings
from crowns_desktop.model.item import Item, Place
from crowns_desktop.model.values import replace
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.session import Session
from crowns_desktop.systems.registry import DEFAULT_SYSTEM, system_named

_ROUNDS = 7
_NOTES, _NOTE_LENGTH = 4, 2000
_SCRIPTS = {
    "Latin": "The hero takes up the spear and walks to the old barrow. ",
    "Greek": "Ο ήρωας κρατά το δόρυ και βαδίζει προς τον αρχαίο τύμβο. ",  # noqa: RUF001
    "Arabic": "يحمل البطل سيفًا طويلًا ويسير نحو القبر القديم. ",
    "Chinese": "".join(map(chr, range(0x4E00, 0x4E00 + _NOTE_LENGTH))),
}
"""No two of the Chinese characters are alike, so that each must be outlined."""


def _bare(count: int) -> Callable[[], object]:
    def draw() -> None:
        canvas = Canvas(io.BytesIO())
        canvas.beginForm("drawing")
        for at in range(12):
            canvas.bezier(10, 10 + 3 * at, 20, 50, 40, 5, 60, 10 + 3 * at)
        canvas.endForm()
        for number in range(count):
            canvas.saveState()
            canvas.translate(36 + 72 * (number % 7), 60 + 72 * (number // 7 % 10))
            canvas.rect(0, 0, 72, 72)
            canvas.drawString(4, 60, f"Card {number}")
            canvas.drawString(4, 4, "Both hands")
            canvas.doForm("drawing")
            canvas.restoreState()
            if number % 70 == 69:
                canvas.showPage()
        canvas.save()

    return draw


def _ours(count: int, surname: str) -> Callable[[], object]:
    """Tiles on the ground, from each of the catalog's cards in turn. A surname and a number make each different."""
    system = system_named(DEFAULT_SYSTEM)
    cards = [card for group in system.content.catalog(None).values() for card in group if card.kind != "condition"]
    items = (
        Item(**card.model_dump(), id=str(at), place=Place(x=at)) for at, card in enumerate(islice(cycle(cards), count))
    )
    named = (replace(item, name=f"{item.name} {surname}{item.id}") for item in items)
    campaign = Campaign.of([Settings(name="Benchmark", system=system.id), *named])
    return lambda: render(campaign, system, PrintJob("cards"), lambda digest: b"")


def cards() -> dict[str, float]:
    """Median seconds of processor time, taking turns, after one job that loads the fonts and drawings.

    The cards have new names in every round, so that no round finds its titles already measured.
    """
    times: dict[str, list[float]] = {"bare": [], "500": [], "5000": []}
    for surname in ascii_uppercase[: _ROUNDS + 1]:
        jobs = {"bare": _bare(500), "500": _ours(500, surname), "5000": _ours(5000, surname.lower())}
        for name, job in jobs.items():
            gc.collect()  # or a job pays for the making of the others' campaigns
            began = time.process_time()
            job()
            times[name].append(time.process_time() - began)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()} | {"first": times["500"][0]}


def longest_holds(usual: Path, large: Path, folder: Path) -> Iterator[tuple[str, float]]:
    """Seconds: in print for each script, and in import and export for the worst of them."""
    cases = [(script, usual, script) for script in _SCRIPTS] + [("large, Greek", large, "Greek")]
    exchange: dict[str, list[tuple[str, float]]] = {"import": [], "export": []}
    _holds(_with_notes(usual, folder, _SCRIPTS["Greek"]))  # it compiles the bytecode that an installed copy has
    for name, campaign, script in cases:
        holds = _holds(_with_notes(campaign, folder, _SCRIPTS[script]))
        deed, seconds = max(holds["print"].items(), key=itemgetter(1))
        yield f"print, {name}: {deed}", seconds
        for kind, found in exchange.items():
            found += ((f"{kind}, {name}: {deed}", seconds) for deed, seconds in holds[kind].items())
    yield from (max(found, key=itemgetter(1)) for found in exchange.values())


def _with_notes(campaign: Path, folder: Path, sentence: str) -> Path:
    copy = Path(mkdtemp(dir=folder), "notes.crowns")
    with Session.read(campaign) as original:
        original.save_copy(copy)
    with Session.open(copy) as session:
        for start, who in enumerate(session.campaign.adventurers[:_NOTES]):
            notes = "".join(islice(cycle(sentence), start, start + _NOTE_LENGTH))
            session.do(intent(characters.set_notes, who.id, notes))
    return copy


def _holds(campaign: Path) -> dict[str, dict[str, float]]:
    """In a new process, which has loaded no font or library yet."""
    command = [sys.executable, str(Path(__file__).with_name("holding.py")), str(campaign)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    holds: dict[str, dict[str, float]] = json.loads(done.stdout)
    return holds
