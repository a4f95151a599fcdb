"""Where modifiers count in the Odd hack. Attacks always hit, defense is Armor, and what is held or worn is in Ready."""

from crowns_desktop.engine.modifiers.rules import ModifierRules
from crowns_desktop.model.modifier import DAMAGE, DEFEND
from crowns_desktop.systems.odd.terms import CARRIED, READY, SCORES

MODIFIERS = ModifierRules(
    attributes=lambda campaign: SCORES,
    zones={"held": (READY,), "worn": (READY,), "carried": (READY, CARRIED)},
    rolls=(DAMAGE, DEFEND),
    defense="Armor",
)
