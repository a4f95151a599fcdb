"""The Generators screen."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.record_edits import deleting, editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import COINS, GROUND, Item
from crowns_desktop.systems.crowns import terms
from crowns_desktop.systems.crowns.character import levels
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.place.settlement_tables import tables
from crowns_desktop.systems.crowns.referee.generators import hoards, names, npcs
from crowns_desktop.systems.crowns.referee.generators.records import Disposition, NameKind, Npc, RolledName
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.trade import money, treasure, treasure_xp
from crowns_desktop.systems.crowns.traits import with_traits
from crowns_desktop.systems.crowns.views.faces import face
from crowns_desktop.systems.crowns.vocabulary.screen_keys import NAMES_TAB, PEOPLE_TAB, TREASURE_TAB
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Group, InfoBox, Line, Page, Paragraph

_TABS = {NAMES_TAB: "Names", PEOPLE_TAB: "People", TREASURE_TAB: "Treasure"}
_SHARES = {1: "A whole level", 2: "Half", 3: "A third", 4: "A quarter"}
_DISPOSITIONS: dict[Disposition, str] = {
    "hostile": "Hostile",
    "unfriendly": "Unfriendly",
    "unsure": "Unsure",
    "talkative": "Talkative",
}


def page(campaign: Campaign, tab: str = "") -> Page:
    return {PEOPLE_TAB: _people, TREASURE_TAB: _treasure}.get(tab, _names)(campaign)


def _names(campaign: Campaign) -> Page:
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
    return Page((Group("", boxes),), f"The last {names.REMEMBERED} of each are kept, newest first.", actions, _TABS)


def _uses(rolled: RolledName) -> tuple[Action, ...]:
    if rolled.sort == "person":
        return (Action("Flesh out", intent(npcs.roll_npc, rolled.name), "Roll the rest of this person, and keep them"),)
    return tuple(
        Action(f"As a {size.name.lower()}", intent(towns.add, rolled.name, at), group="Settle it")
        for at, size in enumerate(tables().sizes)
    )


def _people(campaign: Campaign) -> Page:
    boxes = tuple(_person(campaign, one) for one in reversed(campaign.in_order(Npc)))
    actions = (
        Action("Roll a person", npcs.roll_npc, urgent=True),
        Action("Use my own dice…", intent(npcs.roll_npc, ask=True)),
        Action("Write my own", npcs.add_blank),
    )
    group = Group("", boxes, empty="Nobody yet. Roll a person: they stay here until you delete them.")
    return Page((group,), "People for the party to meet. Click any word to change it.", actions, _TABS, len(boxes) > 2)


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


def _treasure(campaign: Campaign) -> Page:
    needed = hoards.to_level(campaign)
    shares = [(label, -(-needed // part)) for part, label in _SHARES.items() if needed]
    actions = [Action(f"{label}: {worth:,}", intent(hoards.place, worth)) for label, worth in shares]
    lying = [
        one for one in campaign.within(None, GROUND) if one.kind in (COINS, terms.TREASURE) or gear.is_unknown(one)
    ]
    groups = (
        Group("", _needs(campaign, needed), empty="Once there are adventurers, this shows what they need.", columns=1),
        Group(
            "On the ground",
            tuple(map(_find, lying)),
            "The players pick these up from the ground on their sheets." if lying else "",
            "No treasure lies here. Choose a hoard above.",
            columns=3,
        ),
    )
    subtitle = "Choose how much of a level the hoard is worth."
    return Page(groups, subtitle, (*actions, Action("Any worth…", hoards.place)), _TABS)


def _needs(campaign: Campaign, needed: int) -> tuple[InfoBox, ...]:
    if not needed:
        return ()
    each = (
        f"{one.name} is {hoards.short_of_level(one):,} xp from level {levels.level_of(one) + 1}."
        for one in campaign.active_adventurers()
    )
    figures = (
        Figure("To level everyone", f"{needed:,}", hint="Shares are even, so it follows whoever has furthest to go"),
        Figure(
            "Xp to bring home", f"{treasure_xp.awaiting_xp(campaign):,}", hint="The finds that the party has with it"
        ),
    )
    advice = "For a dungeon, try a third in plain sight, a third under guard and a third hidden."
    parts = (Figures(figures), Paragraph(" ".join(each)), Paragraph(advice, soft=True))
    return (InfoBox("needs", "What the party needs", parts, art="chest"),)


def _find(item: Item) -> InfoBox:
    shown = face(item)
    if item.kind == COINS:
        return InfoBox(item.id, money.crowns(item.coins), subtitle="Coins", art=shown.art)
    if item.kind != terms.TREASURE:
        truth = face(with_traits(item, unidentified=False)).title
        return InfoBox(item.id, shown.title, subtitle=f"In truth: {truth}", art=shown.art, tone="arcane")
    held = treasure.pieces(item)
    listed = f": {', '.join(piece.name.lower() for piece in held)}" if held[1:] else ""
    return InfoBox(item.id, shown.title, subtitle=f"{item.price or 0:,}c{listed}", art=shown.art)
