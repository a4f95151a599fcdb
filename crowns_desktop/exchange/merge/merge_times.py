"""The clock that a file's times are told by, so that each can keep the time left that it had."""

from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import refusals_about
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views.rule_system import RuleSystem


def clock_of(campaign: Campaign, system: RuleSystem, parsed: ParsedFile) -> int:
    """The exporter's, in minutes. A format 1 character file names none, so it is guessed. The records must be valid."""
    if parsed.scope == "campaign" and parsed.settings:
        theirs = parsed.settings.with_fields({"house_rules": {}})
        with refusals_about("The campaign"):
            require_valid(campaign, system, theirs)
        return system.minutes(Campaign.of([theirs]))
    if parsed.clock is not None:
        return parsed.clock
    return system.times.guess_minutes(parsed.characters, parsed.items, system.minutes(campaign))
