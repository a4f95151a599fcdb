"""An import run on a draft, and what it would do to each thing. It is made on a thread, and holds no widget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.exchange.incoming import Incoming
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.report import VERDICTS, Outcome, Verdict, summary
from crowns_desktop.model.campaign import Campaign, Step
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.progress import tracked
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.sheet import Face


@dataclass(frozen=True)
class OutcomeRow:
    outcome: Outcome
    note: str
    face: Face | None = None
    picture: str | None = None
    """The hash of a portrait or of a tile's picture, which is fetched only when it is painted."""
    emblem: str = "scroll-and-quill"


@dataclass(frozen=True)
class Preview:
    incoming: Incoming
    play: Play
    step: Step
    """What Import commits, unless the campaign has changed since."""
    rows: Mapping[Verdict, Sequence[OutcomeRow]]
    summary: str


def make(incoming: Incoming, before: Campaign, system: RuleSystem, seed: int) -> Preview:
    play = Procedure(rule := Import(incoming), seed).run(before, system).play
    rows: dict[Verdict, list[OutcomeRow]] = {verdict: [] for verdict in VERDICTS}
    for outcome in tracked(rule.outcomes, "Making the preview"):
        rows[outcome.verdict].append(_shown(outcome, system, before if outcome.verdict == "removed" else play.campaign))
    return Preview(incoming, play, play.step(), rows, summary(rule.outcomes))


def _shown(outcome: Outcome, system: RuleSystem, campaign: Campaign) -> OutcomeRow:
    subject, plain = outcome.subject, OutcomeRow(outcome, outcome.note)
    if isinstance(subject, Card):
        price = (
            f" · {subject.price:,}{' xp' if subject.kind == FEAT else system.inventory.coin_mark}"
            if subject.price
            else ""
        )
        face = system.views.face(subject)
        note = outcome.note or f"{subject.kind.capitalize()}{price}"
        return OutcomeRow(outcome, note, face, None if face.secret else subject.picture)
    if isinstance(subject, Character):
        # A likeness follows from the place in the roster, which the file's own record lacks.
        character = campaign.character(subject.id)
        return replace(plain, picture=character.portrait, emblem=system.views.sheet(campaign, character).emblem)
    return plain
