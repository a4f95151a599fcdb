"""Values that a system's text lacks, so that each campaign may set its own."""

from dataclasses import dataclass

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.numbers import read_number


@dataclass(frozen=True)
class HouseRule:
    """A number from `least` to `most`, or with `choices`, the index of one."""

    key: str
    group: str
    label: str
    default: int
    least: int = 0
    most: int = 0
    choices: tuple[str, ...] = ()
    subtracted: bool = False
    """The number is taken off something, so typed with a minus it is the same number, and not a change."""

    @property
    def allowed(self) -> range:
        return range(self.least, len(self.choices) if self.choices else self.most + 1)

    def read(self, typed: str, campaign: Campaign) -> int:
        return abs(read_number(typed)) if self.subtracted else read_number(typed, self.value(campaign))

    def value(self, campaign: Campaign) -> int:
        return campaign.settings.house_rules.get(self.key, self.default)

    def shown(self, value: int) -> str:
        return self.choices[value] if self.choices else f"{value:,}"
