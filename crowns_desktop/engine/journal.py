"""The referee's notes and rumors, for any rule system."""

from datetime import date

from crowns_desktop.engine import questions, record_edits
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.record_edits import editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.journal import Note, Rumor, Truth
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.views.pages import Chip, Chips, Group, InfoBox, Page, Paragraph

NOTES, RUMORS, LOG = TABS = ("Notes", "Rumors", "Log")
TRUTHS: dict[Truth, str] = {"unknown": "Undecided", "true": "True", "false": "False"}


def add_note(play: Play, today: date) -> None:
    play.name = "add a note"
    play.cursor = play.add(Note, date=play.system.date(play.campaign), written=today.isoformat()).id


def redate(play: Play, note_id: str) -> Asking[None]:
    note = play.campaign.get(Note, note_id)
    typed = yield questions.Question("When was this?", f"It is dated {note.date or 'nothing'}.", prompt="Date")
    if isinstance(typed, questions.Typed):
        record_edits.set_field(play, Note, note_id, "date", typed.text)


def add_rumor(play: Play) -> None:
    play.name = "add a rumor"
    play.cursor = play.add(Rumor).id


def tell(play: Play, rumor_id: str) -> None:
    rumor = play.campaign.get(Rumor, rumor_id)
    if not rumor.text.strip():
        raise Refusal("Write the rumor first.")
    play.name = "tell a rumor"
    play.put(replace(rumor, heard=play.system.date(play.campaign)))
    play.log("The party hears a rumor", rumor.text)


def unheard(campaign: Campaign) -> list[Rumor]:
    return [rumor for rumor in campaign.in_order(Rumor) if rumor.heard is None and rumor.text.strip()]


def tell_any(play: Play) -> Asking[None]:
    if not (rumors := unheard(play.campaign)):
        raise Refusal("The party has heard every rumor. Add another first.")
    face = 1
    if len(rumors) > 1:
        face = yield from questions.die("Which rumor?", len(rumors), "Those not yet heard, from the oldest.")
    tell(play, rumors[face - 1].id)


def dated(note: Note) -> str:
    return " · ".join(filter(None, (note.date, note.written and f"written {note.written}")))


def _note(note: Note) -> InfoBox:
    menu = (Action("Change the date…", intent(redate, note.id)), record_edits.deleting(note))
    text = Paragraph(note.text, editing(note, "text"), "What happened")
    return InfoBox(note.id, note.title, (text,), dated(note), rename=editing(note, "title"), menu=menu, prompt="Title")


def _rumor(rumor: Rumor) -> InfoBox:
    truth = editing(rumor, "truth")
    chips = tuple(Chip(label, rumor.truth == key, truth.to(key)) for key, label in TRUTHS.items())
    parts = (Paragraph(rumor.text, editing(rumor, "text"), "What people say"), Chips("", chips, one_of=True))
    if rumor.heard is None:
        actions = (Action("Tell the party", intent(tell, rumor.id)), record_edits.deleting(rumor))
        return InfoBox(rumor.id, "", parts, actions=actions)
    actions = (Action("Not heard after all", editing(rumor, "heard").to(None)), record_edits.deleting(rumor))
    return InfoBox(rumor.id, "", parts, f"Heard {rumor.heard}".strip(), menu=actions)


def page(campaign: Campaign, tab: str, today: date) -> Page:
    """The log is not part of the campaign in memory, so the screen adds it to that tab."""
    if tab == LOG:
        return Page((), "Everything that has happened, newest first", tabs=TABS, searchable=True)
    if tab == RUMORS:
        rumors = campaign.in_order(Rumor)[::-1]
        advice = "Write down what is whispered in the taverns, true or not. Then tell the party one, or roll for it."
        groups = (
            Group("Not yet heard", tuple(_rumor(one) for one in rumors if one.heard is None), empty=advice),
            Group("Heard", tuple(_rumor(one) for one in rumors if one.heard is not None)),
        )
        actions = (Action("New rumor", add_rumor, urgent=True), Action("Tell one at random", tell_any))
        return Page(groups, "Only you see which are true", actions, TABS, searchable=True)
    notes = tuple(map(_note, reversed(campaign.in_order(Note))))
    advice = "No notes yet. A new note takes the date in the game, and is saved as you type."
    action = Action("New note", intent(add_note, today), urgent=True)
    return Page((Group("", notes, empty=advice, columns=1),), "Your own notes, newest first", (action,), TABS, True)
