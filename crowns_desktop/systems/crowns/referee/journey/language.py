"""Making oneself understood far from home, and reading ancient texts."""

from dataclasses import dataclass

from crowns_desktop.engine.naming import next_in_series
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_AMOUNT, replace
from crowns_desktop.systems.crowns.character import checks
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.modifiers import reaches
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.place.whereabouts import journey, mode
from crowns_desktop.systems.crowns.referee.journey import turns
from crowns_desktop.systems.crowns.referee.journey.records import Inscription
from crowns_desktop.systems.crowns.state import under
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.vocabulary.feat import GIFTED


@dataclass(frozen=True)
class LanguageGap:
    miles: int
    label: str
    text: str
    understood: bool | None
    """None if it takes a save."""


GAPS = (
    LanguageGap(60, "Up to 60", "They speak the same language.", True),
    LanguageGap(240, "Up to 240", "They get by, with some difficulty.", True),
    LanguageGap(720, "Up to 720", "It takes a WIL save to be understood.", None),
    LanguageGap(MAX_AMOUNT, "Farther", "Speech is of no use.", False),
)


def gap_at(miles: int) -> LanguageGap:
    return next(one for one in GAPS if miles <= one.miles)


def converse(play: Play, who: str) -> Asking[None]:
    speaker, apart = gear.able(play, who), gap_at(journey(play.campaign).miles_from_home)
    play.name, title = f"{speaker.name}’s talk", f"{speaker.name} talks with strangers"
    if under(speaker, "understanding"):
        play.log(title, "Under the spell, they understand each other.")
    elif apart.understood is None:
        check = Check(who, "WIL", title, success="They understand each other.", failure="Nothing gets across.")
        yield from checks.save(play, check)
    else:
        play.log(title, apart.text)


def add(play: Play) -> None:
    play.name = "add an ancient text"
    play.add(
        Inscription, name=next_in_series("Ancient text", [one.name for one in play.campaign.in_order(Inscription)])
    )


def read(play: Play, text_id: str, who: str) -> Asking[None]:
    """A turn and a WIL save. Whoever fails never tries that text again."""
    text, reader = play.campaign.get(Inscription, text_id), gear.able(play, who)
    if who in text.failed_by:
        raise Refusal(f"{reader.name} has had their one try at this text.")
    if not reaches(play.campaign, reader, "WIL"):
        raise Refusal(f"Ancient texts take WIL {GIFTED}, and {reader.name} has {score(play.campaign, reader, 'WIL')}.")
    play.name, underground = f"read {text.name}", mode(play.campaign) == "dungeon"
    if underground and not (yield from turns.take(play, [reader], "Reading")):
        return
    check = Check(who, "WIL", f"{reader.name} reads an ancient text", stakes="There is no second try.")
    if (yield from checks.save(play, check)).succeeded:
        play.put(replace(text, read_by=(*text.read_by, who)))
        play.log(text.name, text.text or f"{reader.name} makes it out.")
    else:
        play.put(replace(text, failed_by=(*text.failed_by, who)))
    if not underground:
        yield from clock.pass_time(play, 1)


def forget_try(play: Play, text_id: str, who: str) -> None:
    text = play.campaign.get(Inscription, text_id)
    play.name = f"forget a try at {text.name}"
    read_by = tuple(one for one in text.read_by if one != who)
    failed_by = tuple(one for one in text.failed_by if one != who)
    play.put(replace(text, read_by=read_by, failed_by=failed_by))
