"""Bringing in the referee's records. One that the campaign already has, by its id, is replaced."""

from collections import Counter

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine, Result
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import quoted
from crowns_desktop.progress import tracked
from crowns_desktop.views.rule_system import RuleSystem


def merge(play: Play, system: RuleSystem, before: Campaign, parsed: ParsedFile) -> list[ReportLine]:
    counts: Counter[tuple[Result, str]] = Counter()
    coming, left_out = list(parsed.records), []
    for singleton in system.singletons:
        if (admitted := singleton.admit(before, coming)) != coming:
            coming = admitted
            left_out.append(ReportLine("skipped", singleton.left_out, singleton.reason))
    for record in tracked(coming, "Adding the records"):
        ours = play.campaign.table(type(record)).get(record.id)
        if ours is None and play.campaign.has_id(record.id):
            raise Refusal(f"The id {quoted(record.id)} belongs to something else in this campaign.")
        counts["added" if ours is None else "skipped" if ours == record else "updated", record.PLURAL] += 1
    play.put_all(coming)
    brought = {record.id for record in coming}
    for record, field in record_edits.dangling(play):
        if record.id in brought:
            raise Refusal(f"{parsed.places[record.id]}: The {field} {quoted(getattr(record, field))} is missing.")
    return left_out + [
        ReportLine(
            result,
            plural.replace("_", " ").capitalize(),
            f"{count:,} already here" if result == "skipped" else f"{count:,}",
        )
        for (result, plural), count in counts.items()
    ]
