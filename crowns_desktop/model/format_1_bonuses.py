"""Format 1 gave a homebrew feat, potion or condition one bonus among its traits. Here that is read as modifiers.

Upgrades and imports both rely on this, so it takes and gives JSON, and what it gives must not change.
"""

from collections.abc import Mapping
from typing import Any

_ATTRIBUTES = ("COR", "SEN", "VIT", "WIL")
_FEAT_ROLLS = {
    "Attacks": ["attack"],
    "Melee attacks": ["melee"],
    "Ranged attacks": ["ranged", "thrown"],
    "Damage": ["damage"],
    "Defense": ["defend"],
    "Initiative": ["initiative"],
    "Saves": ["save"],
    **{f"{key} saves": ["save"] for key in _ATTRIBUTES},
    "Wound saves": ["wound"],
    "Panic and Peril saves": ["panic", "peril"],
    "Hiding": ["hide"],
    "Picking locks": ["pick-lock"],
}


def _whole(value: object) -> int:
    try:
        return max(-99, min(int(str(value)), 99))
    except ValueError:
        return 0


def _modifiers(amount: int, on: list[str], saves: object, when: object = "") -> list[Any]:
    attribute = next((key for key in _ATTRIBUTES if saves in (key, f"{key} saves")), "")
    situation = " ".join(str(when).split())[:200]
    return (
        [{"on": on, "attribute": attribute, "amount": amount, "when": situation, "kept": "carried"}] if amount else []
    )


def _of_potion(potion: Mapping[str, object]) -> list[Any]:
    return _modifiers(_whole(potion.get("bonus")), ["save"], potion.get("on"))


def restated_boon(boon: Any) -> Any:
    """What a potion that was drunk does, with `modifiers` in place of `bonus` and `on`."""
    if not isinstance(boon, dict):
        return boon
    rest = {key: value for key, value in boon.items() if key not in ("bonus", "on")}
    stated = [{key: one[key] for key in ("on", "attribute", "amount") if one[key]} for one in _of_potion(boon)]
    return {"modifiers": stated, **rest} if stated else rest


def of_card(kind: object, traits: object) -> list[Any]:
    """A card that another game has adopted keeps Crowns' traits unread, and has that game's `fields`."""
    if not isinstance(traits, dict):
        return []
    stated = fields if isinstance(fields := traits.get("fields"), dict) and fields else traits
    if kind == "potion":
        return _of_potion(stated)
    if kind == "condition":
        return _modifiers(-_whole(stated.get("penalty")), ["save"], stated.get("on"))
    if kind == "feat" and (on := _FEAT_ROLLS.get(str(stated.get("roll")))):
        return _modifiers(_whole(stated.get("bonus", 2)), on, stated["roll"], stated.get("when", ""))
    return []
