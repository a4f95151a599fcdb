"""The subjects of the referee's printout: those that every game has, and then the game's own."""

from collections.abc import Sequence
from functools import partial

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.dungeons import Adventure, Obstacle
from crowns_desktop.model.journal import Rumor, own_notes
from crowns_desktop.model.words import capitalized
from crowns_desktop.views import journal, overview
from crowns_desktop.views.pages import Figure, Figures, Group, InfoBox, Member, Paragraph, PartyTable
from crowns_desktop.views.paper import SUBJECTS, Groups, Subject, about_obstacle
from crowns_desktop.views.rule_system import RuleSystem


def subjects(system: RuleSystem) -> dict[Subject, Groups]:
    ours: dict[Subject, Groups] = {
        "party": partial(_party, system),
        "notes": _notes,
        "rumors": _rumors,
        "obstacles": _obstacles,
    }
    every = {**ours, **system.paper.subjects}
    return {subject: every[subject] for subject in SUBJECTS if subject in every}


def _party(system: RuleSystem, campaign: Campaign) -> Sequence[Group]:
    def attributes(who: Character) -> Member:
        stats = (stat for stat in system.views.sheet(campaign, who).stats if stat.kind == "attribute")
        figures = tuple(Figure(stat.label, stat.figure, column=stat.key) for stat in stats)
        return Member(who.id, who.name, "", "", figures, not who.is_adventurer)

    if not (party := campaign.party()):
        return ()
    totals = tuple(system.party.figures(campaign))
    together = (InfoBox("together", "", (Figures(totals),)),) if totals else ()
    scores = InfoBox("attributes", "", (PartyTable([attributes(who) for who in party]),))
    return (Group("The party", (*together, *overview.party_group(campaign, system).boxes, scores), columns=1),)


def _notes(campaign: Campaign) -> Sequence[Group]:
    notes = [InfoBox(one.id, one.title, (Paragraph(one.text),), journal.dated(one)) for one in own_notes(campaign)]
    adventures = [
        InfoBox(one.id, one.name, (Paragraph(one.notes),)) for one in campaign.in_order(Adventure) if one.notes
    ]
    return Group("Notes", notes, columns=1), Group("Adventures", adventures, columns=1)


def _rumors(campaign: Campaign) -> Sequence[Group]:
    def box(rumor: Rumor) -> InfoBox:
        heard = "Not yet heard" if rumor.heard is None else f"Heard {rumor.heard}".strip()
        return InfoBox(rumor.id, "", (Paragraph(rumor.text),), f"{journal.TRUTHS[rumor.truth]} · {heard}")

    return (Group("Rumors", [box(rumor) for rumor in campaign.in_order(Rumor) if rumor.text.strip()]),)


def _obstacles(campaign: Campaign) -> Sequence[Group]:
    """Those in a dungeon are in its key."""
    loose = (one for one in campaign.in_order(Obstacle) if not (one.room or one.passage))
    boxes = [InfoBox(one.id, one.name, (Paragraph(one.notes),), capitalized(about_obstacle(one))) for one in loose]
    return (Group("Obstacles", boxes),)
