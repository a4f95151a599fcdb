"""The Parley tab."""

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Offer, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.referee.encounter import Encounter
from crowns_desktop.systems.crowns.encounter import fight, meeting, parley
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Group, Line, Page, Part, Plate, Words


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


def _moods(now: Encounter | None) -> tuple[Plate, Plate]:
    far: tuple[Part, ...] = (
        (Figures((Figure("Feet away", now.distance, record_edits.editing(now, "distance")),)),) if now else ()
    )
    return (
        Plate(
            "reaction",
            "Reaction",
            (_bands(now, "reaction", meeting.REACTIONS),),
            "2d6, when their mood is not plain",
            "speech",
            offers=(Offer("Roll reaction", meeting.roll_reaction),),
        ),
        Plate(
            "disposition",
            "Disposition",
            (_bands(now, "disposition", meeting.DISPOSITIONS), *far),
            "2d6, for what wanders a dungeon",
            "footprints",
            offers=(Offer("Roll disposition", meeting.roll_disposition), Offer("Roll distance", meeting.roll_distance)),
        ),
    )


def tab(campaign: Campaign) -> Page:
    now = fight.current(campaign)
    likely = parley.likely_stance(now.reaction, now.stance) if now else None
    stances = (
        Line(one.name, one.best, offers=(Offer("Save", intent(parley.persuade, at), urgent=at == likely),))
        for at, one in enumerate(parley.STANCES)
    )
    secrets = (
        Line(name, text, offers=(Offer("Press", intent(parley.intimidate, name)),))
        for name, text in parley.SECRETS.items()
    )
    notes = Words(
        "Nobles always have reason to doubt a commoner. Market prices move only for a vendor’s friends.", soft=True
    )
    talk = (
        Plate("save", "Social save", tuple(stances), "WIL. How they stand sets the best that it can win"),
        Plate("intimidation", "Intimidation", (*secrets, notes), "How dear is what they know?"),
    )
    subtitle = now.name if now else "Talk it out, and save only to avoid a consequence"
    return Page((Group("", _moods(now)), Group("", talk)), subtitle)
