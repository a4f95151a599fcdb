"""The benchmark. With no arguments it measures everything; docs/performance.md has the method."""

import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from types import TracebackType

import campaigns
import counting
import delving
import launching
import playing
import printing
import refusals
import touring
from PySide6.QtWidgets import QApplication

from crowns_ui import theme
from crowns_ui.app.safety import overrides

_FRAME = 16.0
_LARGE = 1.5
"""The large campaign, against the usual one."""
_REACHES: dict[touring.Kind, tuple[float, float]] = {
    "first opening": (100, 100),
    "return": (25, 2 * _FRAME),
    "search key": (25, 2 * _FRAME),
    "party-wide action": (100, 100),
}
"""As times the baseline, or in milliseconds."""
_ACTIONS, _IDLE = 2000, 5


@dataclass(frozen=True)
class Result:
    measure: str
    ours: float
    baseline: float
    unit: str
    most: float | None = None
    """The highest ratio that is within reach."""
    floor: float = 0
    """A figure that is within reach whatever its ratio."""

    @property
    def holds(self) -> bool:
        return self.most is None or self.ours <= max(self.most * self.baseline, self.floor)

    def __str__(self) -> str:
        limits = (
            f"{self.most:g}×" if self.most and self.baseline else "",
            f"{self.floor:g} {self.unit}" if self.floor else "",
        )
        ratio = f"{self.ours / self.baseline:.2f}×" if self.baseline else "–"
        reach = (" or ".join(filter(None, limits)) or "–") + ("" if self.holds else ": MISSED")
        baseline = f"{self.baseline:,.1f} {self.unit}" if self.baseline else "–"
        return f"| {self.measure} | {self.ours:,.1f} {self.unit} | {baseline} | {ratio} | {reach} |"


def _launch(folder: Path, usual: Path, large: Path) -> Iterator[Result]:
    bare, small, big = launching.measure({"bare": None, "usual": usual, "large": large}, folder).values()
    yield Result("Launch to a window on screen", small.window * 1000, bare.ready * 1000, "ms", 1.2)
    yield Result("Launch to a usable sheet", small.ready * 1000, bare.ready * 1000, "ms", 2.2)
    yield Result("Launch, memory", small.memory, bare.memory, "MiB")
    yield Result("Launch, large", big.ready * 1000, small.ready * 1000, "ms", _LARGE)
    yield Result("Launch, large, memory", big.memory, small.memory, "MiB", _LARGE)


def _play(folder: Path, usual: Path, large: Path) -> Iterator[Result]:
    times = playing.measure({"usual": usual, "large": large}, folder)
    p95 = {name: statistics.quantiles(taken, n=20)[-1] * 1000 for name, taken in times.items()}
    commit = statistics.median(times["commit"]) * 1000
    deeds = {
        "dot": ("Mark a dot", 10, _FRAME),
        "drop": ("Drop a tile", 10, _FRAME),
        "undo": ("Undo", 10, _FRAME),
        "switch": ("Switch character", 25, 2 * _FRAME),
    }
    for deed, (name, most, floor) in deeds.items():
        yield Result(f"{name}, p95", p95[f"usual {deed}"], commit, "ms", most, floor)
        yield Result(f"{name}, large, p95", p95[f"large {deed}"], p95[f"usual {deed}"], "ms", _LARGE)


def _tour(folder: Path, usual: Path, large: Path) -> Iterator[Result]:
    """The slowest of each kind, and any other that misses its reach."""

    def milliseconds(campaign: Path, stops: list[str]) -> dict[tuple[touring.Kind, str], float]:
        return {key: took * 1000 for key, took in touring.measure(campaign, stops).items()}

    toured = touring.stops_of(usual)
    small, big = milliseconds(usual, toured), milliseconds(large, toured)
    for sample in campaigns.samples(folder):
        # Screens that only another game has.
        others = [stop for stop in touring.stops_of(sample) if stop not in toured]
        small |= milliseconds(sample, others)
        toured += others
    commit = statistics.median(playing.commits(folder, time.thread_time, 300)) * 1000
    for kind, (most, floor) in _REACHES.items():
        places = [place for done, place in small if done == kind]
        title = f"{kind.capitalize()} (of {len(places)})"
        own = [Result(f"{title}: {place}", small[kind, place], commit, "ms", most, floor) for place in places]
        # What is done to ten times as many people is held to the same reach, and not to the usual time.
        grown = [
            Result(f"{title}, large: {place}", big[kind, place], commit, "ms", most, floor)
            if kind == "party-wide action"
            else Result(f"{title}, large: {place}", big[kind, place], small[kind, place], "ms", _LARGE)
            for place in places
            if (kind, place) in big
        ]
        for results in (own, grown):
            worst, *rest = sorted(results, key=lambda result: -result.ours / result.baseline)
            yield worst
            yield from (result for result in rest if not result.holds)


def _print(folder: Path, usual: Path, large: Path) -> Iterator[Result]:
    times = {name: taken * 1000 for name, taken in printing.cards().items()}
    yield Result("500 different cards to PDF", times["500"], times["bare"], "ms", 5)
    yield Result("The same, the first time", times["first"], times["bare"], "ms")
    yield Result("5,000 different cards, against 500", times["5000"], times["500"], "ms", 11)
    commit = statistics.median(playing.commits(folder, time.thread_time, 300)) * 1000
    for name, seconds in printing.longest_holds(usual, large, folder):
        yield Result(f"Longest hold in {name}", seconds * 1000, commit, "ms", 100, 100)


def _odds(folder: Path, usual: Path, large: Path) -> Iterator[Result]:
    waits = counting.measure(folder)
    yield Result("Odds of five against six, to the first figure", waits.first * 1000, 0, "ms", 1, 2000)
    yield Result(f"The same, to ±5 points ({waits.fights} fights)", waits.refined, 0, "s")
    yield Result("Longest hold meanwhile", waits.hold * 1000, 0, "ms", 1, 100)
    yield Result("Memory after them, against before", waits.memory_after, waits.memory_before, "MiB", 1.03)


def _dungeon(folder: Path, usual: Path, large: Path) -> Iterator[Result]:
    times = delving.measure(folder)
    deeds = {
        "first": ("first drawn", 1000),
        "change": ("after a change", 250),
        "hover": ("point at it, p95", _FRAME),
        "zoom": ("zoom, p95", _FRAME),
        "sharpen": ("sharp again after zooming", 100),
        "pan": ("pan, p95", _FRAME),
        "pan, worst": ("pan, worst", 100),
    }
    for deed, (name, floor) in deeds.items():
        yield Result(f"Map of {delving.ROOMS} rooms: {name}", times[deed] * 1000, 0, "ms", 1, floor)


def _endure(folder: Path, usual: Path, large: Path) -> Iterator[Result]:
    warm, after, events, spent = playing.endure(usual, _ACTIONS, _IDLE)
    yield Result(f"Memory after {_ACTIONS:,} actions, against before", after, warm, "MiB", 1.03)
    # Ending the wait takes a few events of its own.
    yield Result(f"Qt events in {_IDLE} s idle", events, 0, "events", 1, 4)
    yield Result(f"Processor time in {_IDLE} s idle", spent * 1000, 0, "ms", 1, 10)


def _refuse(folder: Path, usual: Path, large: Path) -> Iterator[Result]:
    cases = refusals.measure(folder)
    for name, seconds, _ in sorted(cases, key=lambda case: -case[1])[:2]:
        yield Result(f"Slowest of {len(cases)} refusals: {name}", seconds * 1000, 0, "ms", 1, 2000)
    name, _, megabytes = max(cases, key=lambda case: case[2])
    yield Result(f"Largest: {name}", megabytes, 0, "MB", 1, 500)


_PARTS: dict[str, Callable[[Path, Path, Path], Iterator[Result]]] = {
    "launch": _launch,
    "play": _play,
    "tour": _tour,
    "print": _print,
    "odds": _odds,
    "dungeon": _dungeon,
    "endure": _endure,
    "refuse": _refuse,
}


def main() -> int:
    faults: list[BaseException] = []

    def note(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if not faults:
            sys.__excepthook__(kind, error, trace)
        faults.append(error)

    if unknown := set(sys.argv[1:]) - _PARTS.keys():
        sys.exit(f"There is no part {min(unknown)}. The parts are: {', '.join(_PARTS)}.")
    if sys.platform != "linux":
        sys.exit("The benchmark reads memory from /proc, so it runs on Linux only.")
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # Beside the checkout, since /tmp is often in memory, where a commit costs nothing.
    with TemporaryDirectory(prefix=".bench", dir=Path(__file__).parents[2]) as temporary:
        folder = Path(temporary)
        os.environ |= {"CROWNS_DATA": temporary, "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        usual, large = campaigns.make(folder / "usual.crowns", 1), campaigns.make(folder / "large.crowns", 10)
        overrides.guard()
        sys.excepthook = note
        theme.follow_desktop(QApplication([]))
        print("| Measure | Ours | Baseline | Ratio | Reach |\n|---|---|---|---|---|")
        missed = 0
        for part in sys.argv[1:] or _PARTS:
            for result in _PARTS[part](folder, usual, large):
                # Qt carries on after an exception, and a window that stopped half way would seem quick.
                if faults or (folder / "errors.log").exists():
                    sys.exit(f"The app raised an error while “{result.measure}” was measured.")
                print(result, flush=True)
                missed += not result.holds
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
