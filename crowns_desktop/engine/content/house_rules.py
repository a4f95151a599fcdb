"""Values that a system's text lacks, so that each campaign may set its own."""

from dataclasses import dataclass

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace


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

    def read(self, typed: str, campaign: Campaign) -> int:
        return abs(read_number(typed)) if self.subtracted else read_number(typed, self.value(campaign))

    def value(self, campaign: Campaign) -> int:
        return campaign.settings.house_rules.get(self.key, self.default)

    def shown(self, value: int) -> str:
        return self.choices[value] if self.choices else f"{value:,}"


def set_house_rule(play: Play, key: str, value: int) -> None:
    rule = play.system.house_rules()[key]
    most = len(rule.choices) - 1 if rule.choices else rule.most
    if not rule.least <= value <= most:
        raise Refusal(f"“{rule.label}” can be from {rule.least:,} to {most:,}.")
    if value == rule.value(play.campaign):
        return
    before, settings = play.campaign, play.campaign.settings
    others = {other: kept for other, kept in settings.house_rules.items() if other != key}
    play.name = "change a house rule"
    play.log("House rule", f"{rule.group}. {rule.label}: {rule.shown(value)}")
    play.put(replace(settings, house_rules=others if value == rule.default else {**others, key: value}))
    play.system.follow_house_rules(play, before)


def set_automatic_dice(play: Play, automatic: bool) -> None:
    play.name = "change how dice are rolled"
    play.put(replace(play.campaign.settings, automatic_dice=automatic))
