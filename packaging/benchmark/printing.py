"""Cards to PDF, against the least that reportlab could do."""

import io
import statistics
import time
from collections.abc import Callable
from itertools import cycle, islice
from string import ascii_uppercase

from reportlab.pdfgen.canvas import Canvas

from crowns_desktop.model.campaign import Campaign, Settings
from crowns_desktop.model.item import Item, Place
from crowns_desktop.model.values import replace
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.systems.registry import DEFAULT_SYSTEM, system_named

_ROUNDS = 7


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


def _ours(count: int, surname: str = "") -> Callable[[], object]:
    """Tiles on the ground, from each of the catalog's cards in turn. A surname and a number make each different."""
    system = system_named(DEFAULT_SYSTEM)
    cards = [card for group in system.content.catalog(None).values() for card in group if card.kind != "condition"]
    items = (
        Item(**card.model_dump(), id=str(at), place=Place(x=at)) for at, card in enumerate(islice(cycle(cards), count))
    )
    if surname:
        items = (replace(item, name=f"{item.name} {surname}{item.id}") for item in items)
    campaign = Campaign.of([Settings(name="Benchmark", system=system.id), *items])
    return lambda: render(campaign, system, PrintJob("cards"), lambda digest: b"")


def measure() -> dict[str, float]:
    """Median seconds, taking turns, after one job each that loads the fonts and drawings.

    The distinct cards have new names in every round, so that no round finds its titles already measured.
    """
    jobs = {"bare": _bare(500), "500": _ours(500), "5000": _ours(5000)}
    times: dict[str, list[float]] = {name: [] for name in (*jobs, "distinct")}
    for surname in ascii_uppercase[: _ROUNDS + 1]:
        for name, job in (jobs | {"distinct": _ours(500, surname)}).items():
            began = time.perf_counter()
            job()
            times[name].append(time.perf_counter() - began)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()} | {"first": times["500"][0]}
