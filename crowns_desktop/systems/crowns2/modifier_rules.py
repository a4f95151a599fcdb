"""Where modifiers count in Crowns 2e. Its saves are checks, and defense adds to the die of a dodge or a parry."""

from crowns_desktop.engine.modifiers.rules import ModifierRules
from crowns_desktop.systems.crowns2 import tables

MODIFIERS = ModifierRules(
    attributes=lambda campaign: [row["name"] for row in tables.rows(campaign, "attributes")],
    zones={"held": ("hands",), "worn": ("worn",), "carried": ("hands", "worn", "pack")},
    finer={("melee",): "melee attacks", ("ranged", "thrown"): "ranged attacks", ("initiative",): "initiative"},
    saves="checks",
)
