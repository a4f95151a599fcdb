"""What a merged campaign holds besides its rules and records. Its fund comes with its party, and the rest is named."""

from collections.abc import Iterator, Mapping

from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.model.campaign import Campaign, Change, Settings
from crowns_desktop.model.refusal import refusals_about
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import capitalized, counted
from crowns_desktop.systems.validation import require_valid
from crowns_desktop.views.differences import account_of
from crowns_desktop.views.rule_system import RuleSystem


def merge(
    play: Play,
    system: RuleSystem,
    before: Campaign,
    parsed: ParsedFile,
    shared: Settings | None,
    choices: Mapping[str, bool],
) -> list[ReportLine]:
    """Call it once the file's characters are in. A campaign that had none has taken the rest already.

    `shared` holds the savings as they were when the two campaigns last shared them.
    """
    if parsed.scope != "campaign" or (theirs := parsed.settings) is None:
        return []
    known = any(one.id in before.characters for one in parsed.characters)
    joined = not known and any(one.id in play.campaign.characters for one in parsed.characters)
    keys = [key for key in system.pooled if before.characters or key in before.settings.extras]
    pooled = [line for key in keys for line in _pool(play, system, theirs, shared, key, joined, choices)]
    if not before.characters:
        return pooled
    report = [*pooled, *_kept(play.campaign, system, parsed, theirs)]
    if parsed.log:
        report.append(ReportLine("skipped", "The file’s log", f"{counted(len(parsed.log), 'line')}, left in the file"))
    return report


def with_own_savings(system: RuleSystem, theirs: Settings, ours: Settings) -> Settings:
    """For a campaign that takes a file's settings whole: a fund of its own stays, for `merge` to add to."""
    own = {key: ours.extras[key] for key in system.pooled if key in ours.extras}
    return replace(theirs, extras=theirs.extras | own)


def _amount(settings: Settings, key: str) -> int:
    return amount if isinstance(amount := settings.extras.get(key), int) else 0


def _pool(
    play: Play,
    system: RuleSystem,
    theirs: Settings,
    shared: Settings | None,
    key: str,
    joined: bool,
    choices: Mapping[str, bool],
) -> Iterator[ReportLine]:
    """Each side's changes add up. With nothing shared, it is asked, except on the day that its party joins."""
    settings = play.campaign.settings
    here, there, base = _amount(settings, key), _amount(theirs, key), _amount(shared, key) if shared else 0
    if there == base or (here == there and not joined and not shared):
        return
    joined = joined and not shared
    total = here + there - base if joined or shared else there
    name = capitalized(system.wording.term(f"campaign.extras.{key}").label or key)
    after, conflict = max(0, total), total < 0 or not (joined or shared)
    taken = choices.get(choice := f"settings {key}", not conflict)
    if taken:
        with refusals_about(name):
            require_valid(play.campaign, system, play.put(replace(settings, extras={**settings.extras, key: after})))
    note = f"with the file’s {there:,}:" if joined else ""
    yield ReportLine(
        "updated", name, note, key=choice, before=f"{here:,}", after=f"{after:,}", conflict=conflict, taken=taken
    )


def _kept(campaign: Campaign, system: RuleSystem, parsed: ParsedFile, theirs: Settings) -> Iterator[ReportLine]:
    ours = campaign.settings
    known_rules = {key: value for key, value in theirs.house_rules.items() if key in system.content.house_rules()}
    there = Play(Campaign.of([replace(theirs, house_rules=known_rules), *parsed.records]), system)
    if (date := system.date(there.campaign)) != system.date(campaign):
        yield _line("date", system.date(campaign), date)
    system.times.set_minutes(there, system.minutes(campaign))
    stated = {key: value for key, value in there.campaign.settings.extras.items() if key not in system.pooled}
    change = Change(ours, replace(theirs, house_rules=ours.house_rules, extras={**ours.extras, **stated}))
    if account := account_of(change, campaign, campaign.apply([change]), system):
        yield from (_line(one.label, one.before, one.after) for one in account.differences)


def _line(label: str, ours: str, theirs: str) -> ReportLine:
    return ReportLine("skipped", capitalized(label), before=ours, after=theirs, taken=False)
