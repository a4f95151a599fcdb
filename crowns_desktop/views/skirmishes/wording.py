"""What a fight's stored fields are called in the history."""

from crowns_desktop.engine.skirmishes.foes import F, Foes, M
from crowns_desktop.views.wording import QUIET, Term, as_written, name_of


def terms(foes: Foes[M, F]) -> dict[str, Term]:
    foe = foes.foe.TABLE
    return {
        "skirmish.first": Term("those who act first"),
        "skirmish.targets": Term(entry=name_of, quiet=True),
        "skirmish.actions": Term(entry=as_written, quiet=True),
        f"{foe}.skirmish": Term("fight"),
        f"{foe}.home": QUIET,
        f"{foe}.states": Term(show=lambda campaign, key: foes.states.get(key, key).lower()),
        f"{foe}.spells": Term("under"),
    }
