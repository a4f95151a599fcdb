"""Bringing in a campaign's settings, house rules and tables."""

from collections.abc import Mapping

from crowns_desktop.engine.content import chart_edits, house_rule_edits
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.merge import merge_settings
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.model.campaign import Change, Settings
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted, quoted
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views.rule_system import RuleSystem


def take_settings(play: Play, system: RuleSystem, settings: Settings, whole: bool) -> list[ReportLine]:
    """Play by the file's house rules; if `whole`, take its name and clock too."""
    before = play.campaign
    taken = settings if whole else replace(before.settings, house_rules=settings.house_rules)
    if taken == before.settings:
        return []
    if whole:
        taken = merge_settings.with_own_savings(system, taken, before.settings)
    with refusals_about("The campaign"):
        require_valid(before, system, taken)
        play.put(taken)
        system.follow_house_rules(play, before)
    if whole:
        return [ReportLine("updated", settings.name, "This campaign takes its name, clock, house rules and log")]
    return [ReportLine("updated", "House rules")]


def offer_house_rules(play: Play, theirs: Settings, choices: Mapping[str, bool]) -> list[ReportLine]:
    """Each that differs is named, and taken only if chosen."""
    rules, report = play.system.content.house_rules(), []
    for key, rule in rules.items():
        ours, value = rule.value(play.campaign), theirs.house_rules.get(key, rule.default)
        if value != ours and value in rule.allowed:
            if taken := choices.get(choice := f"house rule {key}", False):
                house_rule_edits.put_house_rule(play, rule, value)
            name, before, after = f"{rule.group} · {rule.label}", rule.shown(ours), rule.shown(value)
            report.append(
                ReportLine("updated", name, "house rule", key=choice, before=before, after=after, taken=taken)
            )
    for key, value in theirs.house_rules.items():
        if key not in rules:
            report.append(ReportLine("skipped", quoted(key), f"{play.system.name} has no such house rule: {value:,}"))
    return report


def take_charts(play: Play, parsed: ParsedFile, starting: bool, choices: Mapping[str, bool]) -> list[ReportLine]:
    """A campaign that is `starting` takes all. Another takes, unasked, a campaign's tables that it has not changed."""
    report = []
    for chart in parsed.charts:
        if (spec := play.system.content.charts().get(chart.id)) is None:
            raise Refusal(f"{play.system.name} has no table {quoted(chart.id)}.")
        ours, rows = spec.rows(play.campaign), spec.tidy(chart.rows)
        if tuple(rows) == tuple(ours):
            continue
        usual = starting or (parsed.scope == "campaign" and chart.id not in play.campaign.table(Chart))
        if taken := choices.get(choice := f"table {chart.id}", usual):
            with refusals_about(spec.title):
                chart_edits.store_rows(play, spec, rows)
        note = f"A table of {counted(len(rows), 'row')}, {sum(row not in ours for row in rows):,} not here"
        report.append(ReportLine("updated", spec.title, note, key=choice, taken=taken))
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
