"""The book's spells that leave a state on those whom they reach, and the saves against them."""

from dataclasses import dataclass

from crowns_desktop.systems.crowns.combat.fight import ROUNDS_IN_A_TURN
from crowns_desktop.systems.crowns.effects import SpellEffect
from crowns_desktop.systems.crowns.traits import Outcome

AREA = 99
"""The number of targets that stands for everyone in an area."""


@dataclass(frozen=True)
class Hold:
    leaves: SpellEffect | None
    targets: str = str(AREA)
    """A formula, as is `length`. With none, it is the caster's own."""
    length: str = "1"
    in_rounds: bool = False
    save: str = ""
    """The attribute that escapes it. A monster saves MOR."""
    modifier: int = 0
    failure: str = ""
    fells: bool = False


_DAZZLED, _SLIPS = "Loses the next turn.", "Falls prone."

HOLDS: dict[tuple[str, Outcome], Hold] = {
    ("grimoire-light", "effect"): Hold("dazzled", "DICE", in_rounds=True, save="WIL", failure=_DAZZLED),
    ("grimoire-light", "strong"): Hold("dazzled", "HIGH", in_rounds=True, save="WIL", modifier=-2, failure=_DAZZLED),
    ("grimoire-light", "miscast"): Hold("dazzled", in_rounds=True, save="WIL", failure=_DAZZLED),
    ("grimoire-command", "effect"): Hold("commanded", "DICE", "HIGH", True, "WIL", failure="Obeys for {HIGH} rounds."),
    ("grimoire-command", "strong"): Hold("commanded", "DICE", "DICE", save="WIL", failure="Obeys for {DICE} turns."),
    ("grimoire-command", "miscast"): Hold("commanded", "0", "HIGH", in_rounds=True),
    ("grimoire-grease", "effect"): Hold("in-grease", save="COR", failure=_SLIPS, fells=True),
    ("grimoire-grease", "strong"): Hold("in-thick-grease", save="COR", modifier=-5, failure=_SLIPS, fells=True),
    ("grimoire-grease", "miscast"): Hold("greased", "0"),
    ("grimoire-darkness", "effect"): Hold("in-darkness", length="HIGH"),
    ("grimoire-darkness", "strong"): Hold("in-darkness", length="HIGH"),
    ("grimoire-darkness", "miscast"): Hold("blind", "0", "DICE", in_rounds=True),
    ("grimoire-invisibility", "miscast"): Hold("mirrored", "0", str(ROUNDS_IN_A_TURN), in_rounds=True),
    ("grimoire-knock", "miscast"): Hold(None, "0", fells=True),
}
"""By the grimoire's entry, so that a tile from any campaign has them."""
