"""The Parley tab."""

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.combat.records import Encounter
from crowns_desktop.systems.crowns.referee.encounter import meeting, parley
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Group, InfoBox, Line, Page, Paragraph, Part


def _bands(now: Encounter | None, field: str, rows: tuple[str, ...]) -> Chips:
    """With an encounter at hand, a click sets its row."""
    chips = (
        Chip(
            f"{band} {row}",
            now is None or getattr(now, field) == at,
            record_edits.setting(now, field, at) if now else None,
        )
        for at, (band, row) in enumerate(zip(meeting.BANDS, rows, strict=True))
    )
    return Chips("", tuple(chips), one_of=True)


def _moods(now: Encounter | None) -> tuple[InfoBox, InfoBox]:
    far: tuple[Part, ...] = (
        (Figures((Figure("Feet away", now.distance, record_edits.editing(now, "distance")),)),) if now else ()
    )
    return (
        InfoBox(
            "reaction",
            "Reaction",
            (_bands(now, "reaction", meeting.REACTIONS),),
            "2d6, when their mood is not plain",
            "speech",
            actions=(Action("Roll reaction", meeting.roll_reaction),),
        ),
        InfoBox(
            "disposition",
            "Disposition",
            (_bands(now, "disposition", meeting.DISPOSITIONS), *far),
            "2d6, for what wanders a dungeon",
            "footprints",
            actions=(
                Action("Roll disposition", meeting.roll_disposition),
                Action("Roll distance", meeting.roll_distance),
            ),
        ),
    )


def tab(campaign: Campaign) -> Page:
    now = fight.current(campaign)
    likely = parley.likely_stance(now.reaction, now.stance) if now else None
    stances = (
        Line(one.name, one.best, actions=(Action("Save", intent(parley.persuade, at), urgent=at == likely),))
        for at, one in enumerate(parley.STANCES)
    )
    secrets = (
        Line(secret.name, secret.text, actions=(Action("Press", intent(parley.intimidate, key)),))
        for key, secret in parley.SECRETS.items()
    )
    notes = Paragraph(
        "Nobles always have reason to doubt a commoner. Market prices move only for a vendor’s friends.", soft=True
    )
    talk = (
        InfoBox("save", "Social save", tuple(stances), "WIL. How they stand sets the best that it can win"),
        InfoBox("intimidation", "Intimidation", (*secrets, notes), "How dear is what they know?"),
    )
    subtitle = now.name if now else "Talk it out, and save only to avoid a consequence"
    return Page((Group("", _moods(now)), Group("", talk)), subtitle)
