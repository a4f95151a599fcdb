"""Finding, paying and keeping followers."""

from crowns_desktop.model.character import ADVENTURER
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import notation, questions
from crowns_desktop.rules.crowns import advancement, carrying, checks, followers, modifiers, money, roles
from crowns_desktop.rules.crowns.checks import Check
from crowns_desktop.rules.crowns.modifiers import Modifier
from crowns_desktop.rules.crowns.money import crowns
from crowns_desktop.rules.crowns.roles import Role
from crowns_desktop.rules.crowns.state import life, set_life, set_table, standing, table
from crowns_desktop.rules.crowns.terms import MORALE
from crowns_desktop.rules.forms import Form, ask_number
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option, Question

_SIZES = ("Hamlet", "Town", "City")


def for_hire() -> dict[str, Role]:
    return {key: role for key, role in roles.roles().items() if role.found}


def terms(role: Role) -> str:
    return f"{role.wage}c a day" if role.wage else f"{role.price}c"


def hire(play: Play, who: str, role_id: str = "") -> Asking[None]:
    options = (Option(key, role.name, terms(role), role.art, True) for key, role in for_hire().items())
    role_id = role_id or (yield from questions.choose("Hire whom?", options))
    role = roles.roles()[role_id]
    play.name = f"look for a {role.name.lower()}"
    found = yield from _ask_around(play, role)
    if not found:
        return
    most = min(found, money.means(play, who) // role.price) if role.price else found
    text = f"{terms(role)} each.{f' You can pay for {most}.' * (most < found)}"
    options = (
        Option(str(count), f"Take on {count}" if count else "None, after all", suggested=count == min(1, most))
        for count in (*range(1, most + 1), 0)
    )
    for _ in range(int((yield from questions.choose(f"{role.name}: {found} to be had", options, text)))):
        yield from money.pay(play, who, role.price, role.name)
        follower = yield from followers.recruit(play, who, role_id)
        set_life(play, follower.id, wage=role.wage)
        play.name = f"hire {follower.name}"


def _ask_around(play: Play, role: Role) -> Asking[int]:
    """How many there are: one fewer in a hamlet, twice as many in a city."""
    form = Form()
    dice = () if role.found.isdecimal() else notation.read_expression(role.found).dice

    def question() -> Question:
        size = form.pick("size", "Settlement", _SIZES, table(play.campaign).settlement)
        text = f"{role.text} The number to be had is {role.found}{(', less 1', '', ', doubled')[size]}."
        return Question(
            f"Looking for a {role.name.lower()}", text, dice, confirm="" if dice else "Ask around", pause=True
        )

    answer = yield from form.ask(question)
    faces = answer if isinstance(answer, tuple) else ()
    base = sum(faces) if dice else int(role.found)
    found = (base - 1, base, 2 * base)[form["size"]]
    set_table(play, settlement=form["size"])
    play.log(f"{role.name}: {found or 'none'} to be had", f"In a {_SIZES[form['size']].lower()}.", faces)
    return found


def pay_wages(play: Play, who: str) -> Asking[None]:
    follower = play.character(who)
    if not (owed := life(follower).owed):
        raise Refusal(f"{follower.name} is owed nothing.")
    yield from money.pay(play, who, owed, f"Paying {follower.name}")
    set_life(play, who, owed=0)
    play.name = f"pay {follower.name}"
    play.log(f"{follower.name} is paid", f"{crowns(owed)} in wages.")


def give_bonus(play: Play, who: str) -> Asking[None]:
    name = play.character(who).name
    bonus = yield from ask_number(
        f"A bonus for {name}", "Each crown above their wages is 1 xp to them.", "Crowns", "Give it"
    )
    yield from money.pay(play, who, bonus, "The bonus")
    play.name = f"give {name} a bonus"
    play.log(f"{name} gets a bonus", f"{crowns(bonus)}, and as much xp.")
    advancement.gain_xp(play, who, bonus)


def change_terms(play: Play, who: str) -> Asking[None]:
    follower, form = play.character(who), Form()
    leaders = [one for one in play.campaign.adventurers if one.status == "active" or one.id == follower.leader]

    def question() -> Question:
        form.number("wage", "Wage a day", life(follower).wage, 0, 9999)
        form.number("owed", "Owed", life(follower).owed)
        form.pick(
            "leader", "Follows", [one.name for one in leaders], [one.id for one in leaders].index(follower.leader or "")
        )
        return Question(f"{follower.name}’s terms", confirm="Agreed")

    yield from form.ask(question)
    play.name = f"change {follower.name}’s terms"
    play.put(follower.but(leader=leaders[form["leader"]].id))
    set_life(play, who, wage=form["wage"], owed=form["owed"])
    agreed = f"Follows {leaders[form['leader']].name} for {crowns(form['wage'])} a day, and is owed {form['owed']:,}."
    play.log(f"{follower.name}’s terms", agreed)


def loyalty(play: Play, who: str) -> Asking[None]:
    follower, form = play.character(who), Form()
    leader, role = money.payer_for(play, who), roles.role_of(follower)
    attribute = MORALE if role.animal else "WIL"
    officers = [
        one for one in standing(play.campaign) if one.role == "lieutenant" and one.id != who and not role.animal
    ]
    officer = max(officers, key=lambda one: one.attributes["WIL"], default=None)
    inspired = list(modifiers.from_feats(play.campaign, leader, ("inspire",)))

    def describe() -> Check:
        extra = [Modifier(role.name.lower(), role.loyalty)] if role.loyalty else []
        if inspired and form.toggle("leader", f"{leader.name} is near", True):
            extra += inspired
        better = officer is not None and officer.attributes["WIL"] > follower.attributes[attribute]
        score = (
            officer.attributes["WIL"]
            if officer and form.toggle("officer", f"Use {officer.name}’s WIL", better)
            else None
        )
        return Check(
            who,
            attribute,
            f"{follower.name}’s loyalty",
            (),
            extra,
            "To fail is to desert.",
            "Stays.",
            score=score,
            pause=bool(officer or inspired),
        )

    play.name = f"{follower.name}’s loyalty"
    if (yield from checks.attempt(play, form, describe)).succeeded:
        return
    if (
        yield from questions.agree(f"{follower.name} will desert", "At the first chance.", "They leave now", "Not yet")
    ):
        play.put(play.character(who).but(status="retired"))
        play.log(f"{follower.name} deserts")
    else:
        play.log(f"{follower.name} means to desert")


def promote(play: Play, who: str) -> None:
    """A follower becomes an adventurer, keeping their scores, xp and tiles."""
    follower = play.character(who)
    if follower.is_adventurer or roles.is_animal(follower):
        raise Refusal(f"{follower.name} cannot become an adventurer.")
    adventurer = follower.but(
        role=ADVENTURER, leader=None, tracks={**follower.tracks, **carrying.fresh_supplies(play.campaign)}
    )
    play.put(adventurer)
    set_life(play, who, wage=0, owed=0)
    play.name, play.focus = f"promote {follower.name}", who
    owed = life(follower).owed
    play.log(f"{follower.name} becomes an adventurer", f"Wages of {crowns(owed)} are forgiven." if owed else "")
