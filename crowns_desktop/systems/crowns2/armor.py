"""The three armors, each good against some crit dice."""

from dataclasses import dataclass

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns2.defaults import house_rules, ruled, source
from crowns_desktop.systems.crowns2.records import ArmorKey


@dataclass(frozen=True)
class Armor:
    key: ArmorKey
    label: str
    against: str
    dice: range

    def amount(self, campaign: Campaign | None) -> int:
        """Chain's 1 is in the preview; the others' are house rules."""
        return ruled(campaign, self.key) if self.key in house_rules() else 1

    def whose(self, campaign: Campaign | None) -> str:
        return f" ({source(campaign, self.key)})" if self.key in house_rules() else ""

    def stops(self, campaign: Campaign, die: int) -> int:
        return self.amount(campaign) if die in self.dice else 0


ARMORS = (
    Armor("padded", "Padded", "d6 or less", range(7)),
    Armor("chain", "Chain", "d8 or more", range(8, 21)),
    Armor("plate", "Plate", "any die", range(21)),
)
