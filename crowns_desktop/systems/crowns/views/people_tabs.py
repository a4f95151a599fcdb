"""The People and Names tabs of the Settlements screen."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.record_edits import deleting, editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.place.settlement_tables import tables
from crowns_desktop.systems.crowns.referee.generators import names, npcs
from crowns_desktop.systems.crowns.referee.generators.records import Disposition, NameKind, Npc, RolledName
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.views.pages import Chip, Chips, Group, InfoBox, Line, Page, Paragraph

_DISPOSITIONS: dict[Disposition, str] = {
    "hostile": "Hostile",
    "unfriendly": "Unfriendly",
    "unsure": "Unsure",
    "talkative": "Talkative",
}


def names_page(campaign: Campaign) -> Page:
    def lines(kind: NameKind, empty: str) -> tuple[Line | Paragraph, ...]:
        rolled = [one for one in reversed(campaign.in_order(RolledName)) if one.sort == kind]
        shown = (Line(one.name, actions=_uses(one), tone="ink" if at else "blood") for at, one in enumerate(rolled))
        return tuple(shown) or (Paragraph(empty, soft=True),)

    boxes = (
        InfoBox(
            "person",
            "People",
            lines("person", "Roll a name, and it appears here."),
            "From the book’s d100 table",
            "portrait",
        ),
        InfoBox(
            "place",
            "Places",
            lines("place", "Roll a place name, and it appears here."),
            "For settlements and landmarks",
            "map-village",
        ),
    )
    actions = (
        Action("Roll a name", names.roll_person, urgent=True),
        Action("Roll a place name", names.roll_place, urgent=True),
        Action("Use my own d100…", intent(names.roll_person, True)),
    )
    return Page((Group("", boxes),), f"The last {names.REMEMBERED} of each are kept, newest first.", actions)


def _uses(rolled: RolledName) -> tuple[Action, ...]:
    if rolled.sort == "person":
        return (Action("Flesh out", intent(npcs.roll_npc, rolled.name), "Roll the rest of this person, and keep them"),)
    return tuple(
        Action(f"As a {size.name.lower()}", intent(towns.add, rolled.name, at), group="Settle it")
        for at, size in enumerate(tables().sizes)
    )


def people_page(campaign: Campaign) -> Page:
    boxes = tuple(_person(campaign, one) for one in reversed(campaign.in_order(Npc)))
    actions = (
        Action("Roll a person", npcs.roll_npc, urgent=True),
        Action("Use my own dice…", intent(npcs.roll_npc, ask=True)),
        Action("Write my own", npcs.add_blank),
    )
    group = Group("", boxes, empty="Nobody yet. Roll a person: they stay here until you delete them.")
    return Page(
        (group,), "People for the party to meet. Click any word to change it.", actions, searchable=len(boxes) > 2
    )


def _person(campaign: Campaign, npc: Npc) -> InfoBox:
    home = campaign.table(Settlement).get(npc.settlement or "")
    moods = (
        Chip(label, mood == npc.disposition, editing(npc, "disposition").to(mood))
        for mood, label in _DISPOSITIONS.items()
    )
    parts = (
        Paragraph(npc.trade, editing(npc, "trade"), "Trade", soft=True),
        Paragraph(npc.looks, editing(npc, "looks"), "Looks"),
        Paragraph(npc.manner, editing(npc, "manner"), "Manner"),
        Paragraph(npc.want, editing(npc, "want"), "Want"),
        Paragraph(npc.sign, editing(npc, "sign"), "Birth sign"),
        Chips("", tuple(moods), one_of=True),
        Paragraph(npc.notes, editing(npc, "notes"), "Notes"),
    )
    moving = [Action("Lives in…", intent(npcs.move, npc.id))] if campaign.table(Settlement) else []
    subtitle = f"Of {home.name}" if home else ""
    return InfoBox(npc.id, npc.name, parts, subtitle, "portrait", editing(npc, "name"), menu=(*moving, deleting(npc)))
