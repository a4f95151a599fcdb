"""Bringing in a campaign's settings, house rules and tables."""

from crowns_desktop.engine.content import chart_edits, charts
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.merge.validate_import import trying
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.model.campaign import Change, Settings
from crowns_desktop.model.chart import Chart, Row
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import quoted


def take_settings(play: Play, settings: Settings, whole: bool) -> list[ReportLine]:
    """Play by the file's house rules; if `whole`, take its name and clock too."""
    before, rules = play.campaign, play.system.content.house_rules()
    for key, value in settings.house_rules.items():
        if (rule := rules.get(key)) is None:
            raise Refusal(f"{play.system.name} has no house rule {quoted(key)}.")
        if not rule.least <= value <= (most := len(rule.choices) - 1 if rule.choices else rule.most):
            raise Refusal(f"The house rule {quoted(key)} can be from {rule.least:,} to {most:,}.")
    if play.put(settings if whole else replace(before.settings, house_rules=settings.house_rules)) == before.settings:
        return []
    with trying("The campaign"):
        play.system.date(play.campaign)
        play.system.follow_house_rules(play, before)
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
        rows = []
        for number, row in enumerate(chart.rows, 1):
            with trying(f"{spec.title}, row {number}"):
                rows.append(_tidy(spec, row))
        with trying(spec.title):
            chart_edits.store_rows(play, spec, rows)
        report.append(ReportLine("updated", spec.title, f"A table of {len(rows):,} rows"))
    return report


def _tidy(spec: charts.ChartSpec, row: Row) -> Row:
    """As if each cell had been typed in. What the app itself would put there passes as it is."""
    tidied = dict(row)
    for column in spec.columns:
        cell = row[column.key]
        if (cell and cell == column.blank) or any(cell == usual[column.key] for usual in spec.defaults):
            continue
        if column.kind == "label" and spec.defaults:
            raise Refusal(f"“{column.label}” cannot be changed.")
        tidied[column.key] = column.tidy(cell)
    return tidied


def follow_own_rules(play: Play, theirs: Settings) -> None:
    """Bring characters who were made under other house rules into line with this campaign's."""
    ours = play.campaign.settings
    if theirs.house_rules != ours.house_rules:
        play.system.follow_house_rules(
            play, play.campaign.apply([Change(ours, replace(ours, house_rules=theirs.house_rules))])
        )
