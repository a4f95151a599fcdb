"""An import run on a draft, and what it would do to each thing. It is made on a thread, and holds no widget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.exchange.report import RESULTS, ReportLine, Result, summary
from crowns_desktop.model.campaign import Campaign, Step
from crowns_desktop.model.character import Character, Crop
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.progress import tracked
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.sheet import Face


@dataclass(frozen=True)
class PreviewRow:
    line: ReportLine
    note: str
    face: Face | None = None
    picture: str | None = None
    """The hash of a portrait or of a tile's picture, which is fetched only when it is painted."""
    emblem: str = "scroll-and-quill"
    crop: Crop = field(default_factory=Crop)


@dataclass(frozen=True)
class Preview:
    parsed: ParsedFile
    play: Play
    step: Step
    """What Import commits, unless the campaign has changed since."""
    rows: Mapping[Result, Sequence[PreviewRow]]
    summary: str


def make(parsed: ParsedFile, before: Campaign, system: RuleSystem, seed: int) -> Preview:
    play = Procedure(rule := Import(parsed), seed).run(before, system).play
    rows: dict[Result, list[PreviewRow]] = {result: [] for result in RESULTS}
    for line in tracked(rule.report, "Making the preview"):
        rows[line.result].append(_row(line, system, before if line.result == "removed" else play.campaign))
    return Preview(parsed, play, play.step(), rows, summary(rule.report))


def _row(line: ReportLine, system: RuleSystem, campaign: Campaign) -> PreviewRow:
    subject, plain = line.subject, PreviewRow(line, line.note)
    if isinstance(subject, Card):
        price = (
            f" · {subject.price:,}{' xp' if subject.kind == FEAT else system.inventory.coin_mark}"
            if subject.price
            else ""
        )
        face = system.views.face(subject)
        note = line.note or f"{subject.kind.capitalize()}{price}"
        return PreviewRow(line, note, face, None if face.secret else subject.picture)
    if isinstance(subject, Character):
        character = campaign.character(subject.id)
        emblem = system.views.sheet(campaign, character).emblem
        return replace(plain, picture=character.portrait, emblem=emblem, crop=character.crop)
    return plain
