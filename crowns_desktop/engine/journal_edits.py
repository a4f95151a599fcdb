"""Notes, and the referee's rumors and handouts, for any rule system."""

from datetime import date

from crowns_desktop.engine import questions
from crowns_desktop.engine.maps.atlas import art_of, name_of
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.journal import Handout, Note, Rumor, handout_up
from crowns_desktop.model.maps import Site
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace

_NO_SITE = "none"


def add_note(play: Play, today: date) -> None:
    play.name = "add a note"
    author = play.campaign.settings.role
    play.cursor = play.add(Note, date=play.system.date(play.campaign), written=today.isoformat(), author=author).id


def redate(play: Play, note_id: str) -> Asking[None]:
    note = play.campaign.get(Note, note_id)
    typed = yield questions.Question("When was this?", f"It is dated {note.date or 'nothing'}.", prompt="Date")
    if isinstance(typed, questions.Typed):
        play.name = "change a note’s date"
        play.put(replace(note, date=typed.text))


def add_rumor(play: Play) -> None:
    play.name = "add a rumor"
    play.cursor = play.add(Rumor).id


def tell(play: Play, rumor_id: str) -> None:
    rumor = play.campaign.get(Rumor, rumor_id)
    if not rumor.text.strip():
        raise Refusal("Write the rumor first.")
    play.name = "tell a rumor"
    play.put(replace(rumor, heard=play.system.date(play.campaign)))
    if rumor.site:
        play.put(replace(play.campaign.get(Site, rumor.site), hidden=False))
    play.log("The party hears a rumor", rumor.text)


def locate(play: Play, rumor_id: str) -> Asking[None]:
    """Say which site it tells of. If it has been heard already, the players know of that site at once."""
    sites = ((site, name_of(play.campaign, site)) for site in play.campaign.in_order(Site))
    options = [Option(site.id, name, art=art_of(play.campaign, site), suggested=True) for site, name in sites]
    key = yield from questions.choose("Which site does it tell of?", [*options, Option(_NO_SITE, "None")])
    play.name = "say where a rumor leads"
    rumor = play.put(replace(play.campaign.get(Rumor, rumor_id), site=None if key == _NO_SITE else key))
    if rumor.site and rumor.heard is not None:
        play.put(replace(play.campaign.get(Site, rumor.site), hidden=False))


def unheard(campaign: Campaign) -> list[Rumor]:
    return [rumor for rumor in campaign.in_order(Rumor) if rumor.heard is None and rumor.text.strip()]


def tell_any(play: Play) -> Asking[None]:
    if not (rumors := unheard(play.campaign)):
        raise Refusal("The party has heard every rumor. Add another first.")
    face = 1
    if len(rumors) > 1:
        face = yield from questions.die(
            "Which rumor?", len(rumors), "Those not yet heard, from the oldest.", whose=REFEREE
        )
    tell(play, rumors[face - 1].id)


def add_handout(play: Play, picture: bytes | None = None) -> None:
    """A picture is not named after its file, whose name may give something away."""
    play.name = "add a handout"
    play.cursor = play.add(Handout, picture=play.keep_image(picture) if picture else None).id


def put_up(play: Play, handout_id: str) -> None:
    """In the place of any other."""
    handout = play.campaign.get(Handout, handout_id)
    if handout.is_blank:
        raise Refusal("Write the handout first.")
    _clear_the_window(play)
    play.name = "put up a handout"
    play.put(replace(handout, up=True))
    play.log("A handout goes up", handout.label)


def take_down(play: Play) -> None:
    play.name = "take down a handout"
    if handout := handout_up(play.campaign):
        play.log("A handout comes down", handout.label)
    _clear_the_window(play)


def _clear_the_window(play: Play) -> None:
    play.put_all(replace(one, up=False) for one in play.campaign.in_order(Handout) if one.up)
