"""The steps of making a character that several games share."""

from collections.abc import Iterable, Mapping
from itertools import combinations, islice

from crowns_desktop.engine.characters import unused_name
from crowns_desktop.engine.content.charts import ChartSpec, Column
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question, choose_one, text_of

NAMES = "names"
_NAMES_OFFERED = 6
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


def names_chart(names: Iterable[str]) -> ChartSpec:
    """For a game whose text has no table of names."""
    return ChartSpec(
        NAMES,
        "Names",
        "A new character’s name is rolled here. One that somebody has already is passed over.",
        (Column("name", "Name", "name", "New name"),),
        tuple({"name": name} for name in names),
        ours=True,
        least_rows=1,
    )


def ask_name(play: Play, text: str = "") -> Asking[str]:
    """A name, typed or from the campaign's table. The table is rolled apart, so that its size moves no other roll."""
    names = [row["name"] for row in play.system.content.charts()[NAMES].rows(play.campaign)]
    play.chance().shuffle(names)
    free = (name for name in names if unused_name(play, name) == name)
    rolled = list(islice(free, _NAMES_OFFERED)) or [unused_name(play, names[0])]
    options = tuple(Option(str(at), name, suggested=at == 0) for at, name in enumerate(rolled))
    answer = yield Question("Name", f"{text} Take a rolled name, or write your own.".strip(), (), options, "Name")
    return rolled[int(answer)] if isinstance(answer, str) else text_of(answer) or rolled[0]
