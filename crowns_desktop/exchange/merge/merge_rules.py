"""Bringing in a campaign's settings, house rules and tables."""

from crowns_desktop.engine.content import chart_edits
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.model.campaign import Change, Settings
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import quoted
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views.rule_system import RuleSystem


def take_settings(play: Play, system: RuleSystem, settings: Settings, whole: bool) -> list[ReportLine]:
    """Play by the file's house rules; if `whole`, take its name and clock too."""
    before = play.campaign
    taken = settings if whole else replace(before.settings, house_rules=settings.house_rules)
    if taken == before.settings:
        return []
    with refusals_about("The campaign"):
        require_valid(before, system, taken)
        play.put(taken)
        system.follow_house_rules(play, before)
    if whole:
        return [ReportLine("updated", settings.name, "This campaign takes its name, clock, house rules and log")]
    return [ReportLine("updated", "House rules")]


def take_charts(play: Play, parsed: ParsedFile, may_replace: bool) -> list[ReportLine]:
    report = []
    for chart in parsed.charts:
        if (spec := play.system.content.charts().get(chart.id)) is None:
            raise Refusal(f"{play.system.name} has no table {quoted(chart.id)}.")
        own = play.campaign.table(Chart).get(chart.id)
        if own and (own == chart or not may_replace):
            report.append(ReportLine("skipped", spec.title, "This campaign keeps its own table"))
            continue
        rows = spec.tidy(chart.rows)
        with refusals_about(spec.title):
            chart_edits.store_rows(play, spec, rows)
        report.append(ReportLine("updated", spec.title, f"A table of {len(rows):,} rows"))
    return report


def follow_own_rules(play: Play, system: RuleSystem, theirs: Settings) -> None:
    """Bring characters who were made under other house rules into line with this campaign's."""
    ours = play.campaign.settings
    if theirs.house_rules == ours.house_rules:
        return
    known = {key: value for key, value in theirs.house_rules.items() if key in system.content.house_rules()}
    as_made = replace(ours, house_rules=known)
    require_valid(play.campaign, system, as_made)
    system.follow_house_rules(play, play.campaign.apply([Change(ours, as_made)]))
