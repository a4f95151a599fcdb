"""What a feat's bonus can wait for, where a rule knows when it holds. Any other is in the feat's own words."""

from typing import Final

UNHOLY: Final = "unholy-foe"
HUMANOID: Final = "humanoid-foe"
MAGIC_USING: Final = "magic-using-foe"
FROM_MAGIC: Final = "from-magic"
ESCAPING_BONDS: Final = "escaping-bonds"
FORMING_A_WARBAND: Final = "forming-a-warband"
HOLDING_A_WARBAND: Final = "holding-a-warband-firm"

_LABELS = {
    UNHOLY: "Unholy foe",
    HUMANOID: "Humanoid foe",
    MAGIC_USING: "Magic-using foe",
    FROM_MAGIC: "Caused by magic",
    ESCAPING_BONDS: "Escaping bonds",
    FORMING_A_WARBAND: "Forming a warband",
    HOLDING_A_WARBAND: "Holding a warband firm",
}


def label(situation: str) -> str:
    return _LABELS.get(situation, situation)


def meant_by(words: str) -> str:
    """A homebrew feat has what its maker typed, which may name one of these."""
    typed = words.casefold()
    return next((key for key, one in _LABELS.items() if typed in (one.casefold(), key.replace("-", " "))), words)
