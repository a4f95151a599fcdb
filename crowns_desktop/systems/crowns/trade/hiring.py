"""Finding, paying and keeping followers."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice import notation
from crowns_desktop.engine.forms import Form, ask_number
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import ADVENTURER
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import advancement, carrying, checks, followers, modifiers, roles
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.roles import Role
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.place.settlement_tables import tables
from crowns_desktop.systems.crowns.state import (
    campaign_state,
    character_state,
    set_campaign_state,
    set_character_state,
    standing,
)
from crowns_desktop.systems.crowns.terms import MORALE
from crowns_desktop.systems.crowns.trade import money, services
from crowns_desktop.systems.crowns.trade.money import crowns


def for_hire() -> dict[str, Role]:
    return {key: role for key, role in roles.roles().items() if role.found}


def terms(role: Role) -> str:
    return f"{role.wage}c a day" if role.wage else f"{role.price}c"


def options(campaign: Campaign) -> list[Option]:
    found = {key: role for key, role in for_hire().items() if not too_small(campaign, role)}
    return [Option(key, role.name, terms(role), role.art, True) for key, role in found.items()]


def to_be_had(role: Role, size: int) -> str:
    """How many there are: one fewer in a hamlet, twice as many in a city."""
    if role.found.isdecimal():
        return str(_by_size(int(role.found), size) or "none")
    return f"{role.found}{(', less 1', '', ', doubled')[size]}"


def _by_size(number: int, size: int) -> int:
    return (number - 1, number, 2 * number)[size]


def too_small(campaign: Campaign, role: Role) -> str:
    """Why the place can have none of these; or nothing."""
    town = services.here(campaign)
    certain = town and role.found.isdecimal() and not _by_size(int(role.found), town.size)
    return f"{town.name} is too small to have one." if town and certain else ""


def hire(play: Play, who: str, role_id: str) -> Asking[None]:
    services.require(play.campaign)
    role = roles.roles()[role_id]
    if why := too_small(play.campaign, role):
        raise Refusal(f"{why} The referee can grow it on the Settlements screen.")
    play.name = f"look for a {role.name.lower()}"
    found = yield from _ask_around(play, role)
    if not found:
        return
    most = min(found, money.means(play, who) // role.price) if role.price else found
    text = f"{terms(role)} each."
    if most < found:
        text += f" You can pay for {most}."
    counts = (
        Option(
            str(count),
            f"Take on {count}" if count else "None, after all",
            suggested=count == min(1, most),
            costs=count * role.price > 0,
        )
        for count in (*range(1, most + 1), 0)
    )
    for _ in range(int((yield from questions.choose(f"{role.name}: {found} to be had", counts, text)))):
        yield from money.pay(play, who, role.price, role.name)
        follower = yield from followers.recruit(play, who, role_id)
        set_character_state(play, follower.id, wage=role.wage)
        play.name = f"hire {follower.name}"


def _ask_around(play: Play, role: Role) -> Asking[int]:
    """A campaign with no settlements is asked the size, and remembers it."""
    form, town, sizes = Form(), services.here(play.campaign), [size.name for size in tables().sizes]
    dice = () if role.found.isdecimal() else notation.read_expression(role.found).dice

    def size() -> int:
        return town.size if town else form.pick("size", "Settlement", sizes, campaign_state(play.campaign).settlement)

    def question() -> Question:
        text = f"{role.text} The number to be had is {to_be_had(role, size())}."
        return Question(
            f"Looking for a {role.name.lower()}",
            text,
            dice,
            confirm="" if dice else "Ask around",
            pause=not town,
            whose=REFEREE,
        )

    answer = (yield from form.ask(question)) if dice or not town else ()
    faces = answer if isinstance(answer, tuple) else ()
    found = _by_size(sum(faces) if dice else int(role.found), size())
    set_campaign_state(play, settlement=size())
    place = town.name if town else f"a {sizes[size()].lower()}"
    play.log(f"{role.name}: {found or 'none'} to be had", f"In {place}.", faces)
    return found


def pay_wages(play: Play, who: str) -> Asking[None]:
    follower = play.character(who)
    if not (owed := character_state(follower).owed):
        raise Refusal(f"{follower.name} is owed nothing.")
    yield from money.pay(play, who, owed, f"Paying {follower.name}")
    set_character_state(play, who, owed=0)
    play.name = f"pay {follower.name}"
    play.tell(f"{follower.name} is paid", f"{crowns(owed)} in wages.")


def give_bonus(play: Play, who: str) -> Asking[None]:
    name = play.character(who).name
    bonus = yield from ask_number(
        f"A bonus for {name}", "Each crown above their wages is 1 xp to them.", "Crowns", "Give it"
    )
    yield from money.pay(play, who, bonus, "The bonus")
    play.name = f"give {name} a bonus"
    play.tell(f"{name} gets a bonus", f"{crowns(bonus)}, and as much xp.")
    advancement.gain_xp(play, who, bonus)


def change_terms(play: Play, who: str) -> Asking[None]:
    follower, form = play.character(who), Form()
    leaders = [one for one in play.campaign.adventurers if one.status == "active" or one.id == follower.leader]

    def question() -> Question:
        form.number("wage", "Wage a day", character_state(follower).wage, 0, 9999)
        form.number("owed", "Owed", character_state(follower).owed)
        form.pick(
            "leader", "Follows", [one.name for one in leaders], [one.id for one in leaders].index(follower.leader or "")
        )
        return Question(f"{follower.name}’s terms", confirm="Agreed")

    yield from form.ask(question)
    play.name = f"change {follower.name}’s terms"
    play.put(replace(follower, leader=leaders[form["leader"]].id))
    set_character_state(play, who, wage=form["wage"], owed=form["owed"])
    agreed = f"Follows {leaders[form['leader']].name} for {crowns(form['wage'])} a day, and is owed {form['owed']:,}."
    play.log(f"{follower.name}’s terms", agreed)


def loyalty(play: Play, who: str) -> Asking[None]:
    follower, form = play.character(who), Form()
    leader, role = money.payer_for(play, who), roles.role_of(follower)
    attribute = MORALE if role.animal else "WIL"
    officers = [
        one for one in standing(play.campaign) if one.role == "lieutenant" and one.id != who and not role.animal
    ]
    officer = max(officers, key=lambda one: score(play.campaign, one, "WIL"), default=None)
    theirs = score(play.campaign, officer, "WIL") if officer else 0
    inspired = list(modifiers.from_feats(play.campaign, leader, ("inspire",)))

    def describe() -> Check:
        extra = [Term(role.name.lower(), role.loyalty)] if role.loyalty else []
        if inspired and form.toggle("leader", f"{leader.name} is near", True):
            extra += inspired
        better = theirs > score(play.campaign, follower, attribute)
        lent = theirs if officer and form.toggle("officer", f"Use {officer.name}’s WIL", better) else None
        return Check(
            who,
            attribute,
            f"{follower.name}’s loyalty",
            (),
            extra,
            "To fail is to desert.",
            "Stays.",
            score=lent,
            pause=bool(officer or inspired),
            mark="secret",
        )

    play.name = f"{follower.name}’s loyalty"
    if (yield from checks.attempt(play, form, describe)).succeeded:
        return
    if (
        yield from questions.agree(
            f"{follower.name} will desert", "At the first chance.", "They leave now", "Not yet", costs=True
        )
    ):
        play.put(replace(play.character(who), status="retired"))
        play.tell(f"{follower.name} deserts", mark="event")
    else:
        play.log(f"{follower.name} means to desert")


def promote(play: Play, who: str) -> None:
    """A follower becomes an adventurer, keeping their scores, xp and tiles."""
    follower = play.character(who)
    if follower.is_adventurer or roles.is_animal(follower):
        raise Refusal(f"{follower.name} cannot become an adventurer.")
    adventurer = replace(
        follower, role=ADVENTURER, leader=None, tracks={**follower.tracks, **carrying.fresh_supplies(play.campaign)}
    )
    play.put(adventurer)
    set_character_state(play, who, wage=0, owed=0)
    play.name, play.focus = f"promote {follower.name}", who
    owed = character_state(follower).owed
    play.tell(
        f"{follower.name} becomes an adventurer", f"Wages of {crowns(owed)} are forgiven." if owed else "", mark="event"
    )
