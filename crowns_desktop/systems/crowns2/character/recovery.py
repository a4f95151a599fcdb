"""Time passing. The end of a fight, a night's rest and a week in safety each do all that the shorter ones do."""

from collections.abc import Sequence

from crowns_desktop.engine import clock
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.engine.skirmishes import ending
from crowns_desktop.engine.skirmishes.foes import ROUND
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns2.character import conditions
from crowns_desktop.systems.crowns2.defaults import FIGHT, NIGHT, RECOVERING, RESTS, WEEK, ruled, source
from crowns_desktop.systems.crowns2.foes import FOES, round_now
from crowns_desktop.systems.crowns2.state import (
    PERIL,
    RESOLVE,
    Turn,
    able,
    character_state,
    minutes,
    set_campaign_state,
    set_character_state,
    set_minutes,
)
from crowns_desktop.systems.crowns2.traits import UNTIL, traits_of

_RULES = {key: f"{key} recovers" for key in RECOVERING}


def _mended(campaign: Campaign, rest: int) -> list[str]:
    return [key for key, rule in _RULES.items() if ruled(campaign, rule) <= rest]


def describe(campaign: Campaign, rest: int) -> str:
    mended = ", ".join(RECOVERING[key] for key in _mended(campaign, rest)) or "nothing"
    return f"Recovers: {mended} ({source(campaign, *_RULES.values())})."


def _recover(play: Play, who: str, rest: int) -> None:
    character, mended, news = play.character(who), _mended(play.campaign, rest), []
    resolve, peril = character.tracks[RESOLVE], character_state(character).peril
    if RESOLVE in mended and resolve.value < resolve.maximum:
        play.put(character.with_track(RESOLVE, resolve.maximum))
        news.append(f"Resolve {resolve.maximum} / {resolve.maximum}.")
    if PERIL in mended and peril:
        news.append(f"Rid of {peril} Peril.")
    left = 0 if PERIL in mended else peril
    set_character_state(
        play, who, peril=left, initiative=Turn.UNROLLED, adrenaline=False, staggered=False, harried=False
    )
    for item in conditions.held(play.campaign, who):
        if item.entry in mended or traits_of(item).until in UNTIL[: rest + 1]:
            play.remove(item)
            news.append(f"Rid of {item.name}.")
    if news:
        play.tell(f"{character.name} recovers", " ".join(news))


def elapse(play: Play, length: int) -> None:
    set_minutes(play, minutes(play.campaign) + length)
    play.system.follow_time(play, length)


def _end_fight(play: Play) -> Asking[None]:
    play.name = "end the fight"
    yield from ending.close(play, FOES)
    play.tell("The fight ends", describe(play.campaign, FIGHT), mark="event")
    set_campaign_state(play, round=0)
    for member in play.campaign.party():
        _recover(play, member.id, FIGHT)


def pass_time(play: Play, length: int) -> Asking[None]:
    """No fight lasts that long."""
    if round_now(play.campaign):
        yield from _end_fight(play)
    elapse(play, length)


def _take_rest(play: Play, resters: Sequence[str], rest: int) -> Asking[None]:
    """A night lasts until dawn."""
    night = clock.until_dawn(minutes(play.campaign))
    yield from pass_time(play, night if rest == NIGHT else 7 * clock.DAY)
    play.name = RESTS[rest].lower()
    names = ", ".join(play.character(who).name for who in resters)
    play.tell(RESTS[rest], f"{names}. {describe(play.campaign, rest)}", mark="event")
    for who in resters:
        _recover(play, who, rest)
        play.system.follow_rest(play, who, "sleep" if rest == NIGHT else "full")


def for_party(play: Play, rest: int) -> Asking[None]:
    if rest == FIGHT:
        yield from pass_time(play, ROUND) if round_now(play.campaign) else _end_fight(play)
    elif party := play.campaign.party():
        yield from _take_rest(play, [member.id for member in party], rest)
    else:
        raise Refusal("There is nobody to rest.")


def choose_rest(play: Play, who: str) -> Asking[None]:
    """The time passes for everyone, so the others rest too unless they are switched off."""
    rester, form = able(play, who), Form()
    others = [member for member in play.campaign.party() if member.id != who]
    options = tuple(
        Option(str(rest), RESTS[rest], describe(play.campaign, rest), suggested=rest == NIGHT) for rest in (NIGHT, WEEK)
    )

    def question() -> Question:
        joining = form.among(others, on=True)
        return Question(f"{rester.name} rests", "The others rest too." if joining else "", options=options)

    rest = int(str((yield from form.ask(question))))
    yield from _take_rest(play, [who, *form.among(others)], rest)
