"""A dungeon turn: who has taken their one action in it, and who can."""

from collections.abc import Callable, Iterable, Sequence

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.gear import gear, lights
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.place.records import DungeonAction
from crowns_desktop.systems.crowns.place.whereabouts import journey, set_journey
from crowns_desktop.systems.crowns.referee.journey import wandering
from crowns_desktop.systems.crowns.referee.journey.modes import enter
from crowns_desktop.systems.crowns.state import campaign_state, is_down, standing, under
from crowns_desktop.systems.crowns.time import clock, days


def acts(campaign: Campaign) -> dict[str, str]:
    """What each has done this turn."""
    known = journey(campaign)
    return {act.who: act.what for act in known.acts} if known.acts_at == campaign_state(campaign).turn else {}


def specialties(character: Character) -> list[str]:
    """The attributes in which a specialist has the score of their trade."""
    skill = roles.role_of(character).skill
    return [key for key, own in character.attributes.items() if skill and own >= skill]


def can_act(character: Character, attribute: str) -> bool:
    return character.is_adventurer or attribute in specialties(character)


def actors(campaign: Campaign, attribute: str) -> list[Character]:
    return [one for one in standing(campaign) if can_act(one, attribute)]


def _is_in_the_dark(campaign: Campaign, character: Character) -> bool:
    return lights.is_dark(campaign) and not under(character, "nightvision")


def mark_reckless(play: Play) -> None:
    set_journey(play, rash_at=campaign_state(play.campaign).turn)


def reckless_if_dark(play: Play, doers: Iterable[Character]) -> None:
    """Whatever is done in the dark makes the turn reckless."""
    if any(_is_in_the_dark(play.campaign, one) for one in doers):
        mark_reckless(play)


def ask_actor(
    play: Play,
    title: str,
    attribute: str,
    suits: Callable[[Character], object] = bool,
    otherwise: str = "",
) -> Asking[Character]:
    """One of those who can act and whom the job `suits`. If it suits nobody, `otherwise` says why."""
    able, done = actors(play.campaign, attribute), acts(play.campaign)
    if not able:
        raise Refusal("No adventurer is on their feet.")
    if not (suited := [one for one in able if suits(one)]):
        raise Refusal(otherwise)
    options = (
        Option(
            one.id,
            one.name,
            f"{attribute} {score(play.campaign, one, attribute)}{', has acted' if one.id in done else ''}",
            "",
            True,
        )
        for one in suited
    )
    return play.character((yield from questions.choose_one(title, options)))


def next_turn(play: Play) -> Asking[bool]:
    """Let the turn pass. False if that brought an encounter."""
    play.name = play.name or "end the turn"
    _, outcome = yield from clock.advance(play, 1, days.Pastime(busy=True))
    return outcome != "encounter"


def take(play: Play, doers: Sequence[Character], what: str) -> Asking[bool]:
    """Spend their dungeon action. False if they had to wait for the next turn, and it did not let them."""
    for one in doers:
        gear.able(play, one.id)
    enter(play, "dungeon")
    if busy := [one.name for one in doers if one.id in acts(play.campaign)]:
        title = f"{', '.join(busy)} {'has' if len(busy) == 1 else 'have'} acted this turn"
        if (yield from questions.agree(title, "Each has one action a turn.", "Do it next turn", "Allow it now")):
            calm = yield from next_turn(play)
            if not calm or any(is_down(one) or one.status != "active" for one in (play.character(d.id) for d in doers)):
                return False
    done = {**acts(play.campaign), **{one.id: what for one in doers}}
    set_journey(
        play,
        acts_at=campaign_state(play.campaign).turn,
        acts=tuple(DungeonAction(who=who, what=did) for who, did in done.items()),
    )
    reckless_if_dark(play, doers)
    return True


def take_back(play: Play, who: str) -> None:
    play.name = f"give {play.character(who).name} their action back"
    set_journey(play, acts=tuple(act for act in journey(play.campaign).acts if act.who != who))


def make_noise(play: Play) -> Asking[None]:
    """An extra roll for wandering monsters, which leaves the regular one where it was."""
    enter(play, "dungeon")
    yield from wandering.check(play)
