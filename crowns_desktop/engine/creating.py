"""The steps of making a character that several games share."""

from collections.abc import Mapping
from itertools import combinations

from crowns_desktop.engine.characters import unused_name
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question, choose_one, text_of

_KEEP = "keep"


def listed(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{key} {value}" for key, value in scores.items())


def swap_two(play: Play, scores: dict[str, int]) -> Asking[dict[str, int]]:
    swaps = [
        Option(f"{a} {b}", f"Swap {a} and {b}", f"{a} {scores[b]}, {b} {scores[a]}")
        for a, b in combinations(scores, 2)
        if scores[a] != scores[b]
    ]
    keep = Option(_KEEP, "Keep them as rolled", suggested=True)
    if (pair := (yield from choose_one("Swap two scores?", (keep, *swaps), listed(scores)))) == _KEEP:
        return scores
    a, b = pair.split()
    swapped = {**scores, a: scores[b], b: scores[a]}
    play.log(f"{a} and {b} swapped", listed(swapped))
    return swapped


def ask_name(play: Play, unnamed: str, text: str = "") -> Asking[str]:
    """For a game with no table of names."""
    plain = unused_name(play, unnamed)
    later = Option("later", "Name them later", f"“{plain}” for now", suggested=True)
    return text_of((yield Question("Name", text, options=(later,), prompt="Name"))) or plain
