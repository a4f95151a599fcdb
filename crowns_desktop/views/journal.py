"""The Journal screen: notes, rumors and handouts. The recap needs the history, so the window fills in its page."""

from datetime import date
from functools import partial

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.journal_edits import (
    add_handout,
    add_note,
    add_rumor,
    locate,
    put_up,
    redate,
    take_down,
    tell,
    tell_any,
)
from crowns_desktop.engine.maps.atlas import name_of
from crowns_desktop.engine.record_edits import editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.journal import Handout, Note, Rumor, Truth, own_notes
from crowns_desktop.model.maps import Site
from crowns_desktop.views.on_demand import OnDemand
from crowns_desktop.views.pages import Chip, Chips, Group, InfoBox, Page, Paragraph, Thumbnail, switch

NOTES, RUMORS, HANDOUTS, RECAP = "notes", "rumors", "handouts", "recap"
TABS = {NOTES: "Notes", RUMORS: "Rumors", HANDOUTS: "Handouts", RECAP: "Recap"}
TRUTHS: dict[Truth, str] = {"unknown": "Undecided", "true": "True", "false": "False"}


def dated(note: Note) -> str:
    return " · ".join(filter(None, (note.date, note.written and f"written {note.written}")))


def _note(note: Note) -> InfoBox:
    menu = (Action("Change the date…", intent(redate, note.id)), record_edits.deleting(note))
    text = Paragraph(note.text, editing(note, "text"), "What happened")
    sharing = "Shared with the players" if note.shared else "Share with the players"
    shared = Chips("", (switch(note, "shared", sharing, "It goes into their recap."),))
    parts = (text, shared) if note.author == "referee" else (text,)
    return InfoBox(note.id, note.title, parts, dated(note), rename=editing(note, "title"), menu=menu, prompt="Title")


def rumor_box(campaign: Campaign, rumor: Rumor) -> InfoBox:
    truth = editing(rumor, "truth")
    chips = tuple(Chip(label, rumor.truth == key, truth.to(key)) for key, label in TRUTHS.items())
    parts = (Paragraph(rumor.text, editing(rumor, "text"), "What people say"), Chips("", chips, one_of=True))
    site = campaign.table(Site).get(rumor.site or "")
    about = f"Tells of {name_of(campaign, site)}…" if site else "Tells of a site…"
    locating = (Action(about, intent(locate, rumor.id)),) if campaign.table(Site) else ()
    if rumor.heard is None:
        actions = (Action("Tell the party", intent(tell, rumor.id)), *locating, record_edits.deleting(rumor))
        return InfoBox(rumor.id, "", parts, actions=actions)
    actions = (Action("Not heard after all", editing(rumor, "heard").to(None)), *locating, record_edits.deleting(rumor))
    return InfoBox(rumor.id, "", parts, f"Heard {rumor.heard}".strip(), menu=actions)


def _handout(handout: Handout) -> InfoBox:
    words = Paragraph(handout.text, editing(handout, "text"), "What the players read")
    return InfoBox(
        handout.id,
        handout.name,
        (Thumbnail(handout.picture), words) if handout.picture else (words,),
        rename=editing(handout, "name"),
        badge="Up in the players’ window" if handout.up else "",
        actions=(Action("Take down", take_down) if handout.up else Action("Put up", intent(put_up, handout.id)),),
        menu=(record_edits.deleting(handout),),
        tone="gold" if handout.up else "ink",
        prompt="Title",
    )


def page(campaign: Campaign, tab: str, today: date) -> Page:
    tabs = TABS if campaign.is_referees else {}
    if tab == RECAP and tab in tabs:
        return Page((), "For the players: only what happened in the open, and the notes that you share", tabs=tabs)
    if tab == HANDOUTS and tab in tabs:
        handouts = OnDemand(_handout, reversed(campaign.in_order(Handout)))
        advice = (
            "A letter, a riddle, a drawing of the idol. Write one or add a picture, and put it up when they find it."
        )
        action = Action("New handout", add_handout, urgent=True)
        return Page(
            (Group("", handouts, empty=advice),), "The players see only the one that is up", (action,), tabs, True
        )
    if tab == RUMORS and tab in tabs:
        rumors, box = campaign.in_order(Rumor)[::-1], partial(rumor_box, campaign)
        advice = "Write down what is whispered in the taverns, true or not. Then tell the party one, or roll for it."
        groups = (
            Group("Not yet heard", OnDemand(box, (one for one in rumors if one.heard is None)), empty=advice),
            Group("Heard", OnDemand(box, (one for one in rumors if one.heard is not None))),
        )
        actions = (Action("New rumor", add_rumor, urgent=True), Action("Tell one at random", tell_any))
        return Page(groups, "Only you see which are true", actions, tabs, searchable=True)
    notes = OnDemand(_note, reversed(own_notes(campaign)))
    advice = "No notes yet. A new note takes the date in the game, and is saved as you type."
    action = Action("New note", intent(add_note, today), urgent=True)
    return Page((Group("", notes, empty=advice, columns=1),), "Your own notes, newest first", (action,), tabs, True)
