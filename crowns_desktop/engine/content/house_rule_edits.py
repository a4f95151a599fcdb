"""Changing a campaign's house rules."""

from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_desktop.engine.play import Play
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace


def set_house_rule(play: Play, key: str, value: int) -> None:
    rule = play.system.content.house_rules()[key]
    if value not in rule.allowed:
        raise Refusal(f"“{rule.label}” can be from {rule.least:,} to {rule.allowed[-1]:,}.")
    if value == rule.value(play.campaign):
        return
    play.name = "change a house rule"
    play.log("House rule", f"{rule.group}. {rule.label}: {rule.shown(value)}")
    put_house_rule(play, rule, value)


def put_house_rule(play: Play, rule: HouseRule, value: int) -> None:
    before, settings = play.campaign, play.campaign.settings
    others = {other: kept for other, kept in settings.house_rules.items() if other != rule.key}
    play.put(replace(settings, house_rules=others if value == rule.default else {**others, rule.key: value}))
    play.system.follow_house_rules(play, before)
