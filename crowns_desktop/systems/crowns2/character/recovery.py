"""The end of a fight, a night's rest and a week in safety. Each does all that the shorter ones do."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns2.character import conditions
from crowns_desktop.systems.crowns2.defaults import FIGHT, NIGHT, RECOVERING, RESTS, WEEK, ruled, source
from crowns_desktop.systems.crowns2.state import (
    PERIL,
    RESOLVE,
    Turn,
    able,
    campaign_state,
    character_state,
    set_campaign_state,
    set_character_state,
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
        play.log(f"{character.name} recovers", " ".join(news))


def for_party(play: Play, rest: int) -> None:
    play.name = "end the fight" if rest == FIGHT else RESTS[rest].lower()
    if rest != FIGHT and not play.campaign.party():
        raise Refusal("There is nobody to rest.")
    play.log("The fight ends" if rest == FIGHT else RESTS[rest], describe(play.campaign, rest))
    set_campaign_state(play, round=0, foe=campaign_state(play.campaign).foe.next_of_its_kind())
    for member in play.campaign.party():
        _recover(play, member.id, rest)


def rest_alone(play: Play, who: str) -> Asking[None]:
    name = able(play, who).name
    options = (
        Option(str(rest), RESTS[rest], describe(play.campaign, rest), suggested=rest == NIGHT) for rest in (NIGHT, WEEK)
    )
    rest = int((yield from questions.choose(f"{name} rests", options)))
    play.name = f"{name}’s rest"
    play.log(f"{name} takes {RESTS[rest].lower()}", describe(play.campaign, rest))
    _recover(play, who, rest)
