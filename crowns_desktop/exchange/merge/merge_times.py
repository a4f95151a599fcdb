"""Telling a file's times by this campaign's clock, so that each has the time left that it had."""

from dataclasses import replace

from crowns_desktop.engine.play import Play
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


def on_own_clock(play: Play, system: RuleSystem, parsed: ParsedFile, may_set: bool) -> ParsedFile:
    """A campaign that is made for the file `may_set` its clock to the file's instead."""
    then = clock_of(play.campaign, system, parsed)
    with refusals_about("Its clock"):
        if may_set:
            system.times.set_minutes(play, then)
        now, rebased = system.minutes(play.campaign), system.times.rebased
        return replace(
            parsed,
            clock=now,
            characters=tuple(rebased(one, then, now) for one in parsed.characters),
            items=tuple(rebased(one, then, now) for one in parsed.items),
            records=tuple(rebased(one, then, now) for one in parsed.records),
        )
