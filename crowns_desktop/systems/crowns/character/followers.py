"""Rolling up a follower or an animal, or copying one from paper."""

from crowns_desktop.engine import characters, questions
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.character import Character, Track
from crowns_desktop.model.values import checked
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.character import names
from crowns_desktop.systems.crowns.character.roles import Role, roles
from crowns_desktop.systems.crowns.state import set_character_state
from crowns_desktop.systems.crowns.terms import ATTRIBUTES, DEFIANCE, RESOLVE
from crowns_desktop.systems.crowns.traits import with_traits


def add(play: Play, leader_id: str) -> Asking[None]:
    """A follower whom the referee has simply given: nobody is looked for, and nothing is paid."""
    form = Form()
    options = tuple(Option(key, role.name, art=role.art, suggested=True) for key, role in roles().items())

    def question() -> Question:
        blank = form.toggle("paper", "Copy from paper")
        text = "With a sheet to fill in, and no gear." if blank else "Rolled at once, with their usual gear."
        return Question(f"Who follows {_leader(play, leader_id).name}?", text, options=options)

    role_id = str((yield from form.ask(question)))
    if form["paper"]:
        follower = _blank(play, leader_id, role_id)
    else:
        follower = questions.answer_all(recruit(play, leader_id, role_id), questions.leave_to_chance(play.chance()))
    set_character_state(play, follower.id, wage=roles()[role_id].wage, from_paper=bool(form["paper"]))
    play.name, play.focus = f"add {follower.name}", follower.id


def _blank(play: Play, leader_id: str, role_id: str) -> Character:
    role = roles()[role_id]
    attributes = dict(role.fixed) if role.animal else dict.fromkeys(ATTRIBUTES, 0) | role.fixed
    name = characters.unused_name(play, role.name)
    return _enrol(play, leader_id, role_id, name, role.name, attributes, role.resolve or 1)


def recruit(play: Play, leader_id: str, role_id: str, known_as: str = "", name: str = "") -> Asking[Character]:
    """Add a follower with their stats and kit."""
    role = roles()[role_id]
    known_as = known_as or role.name
    attributes = dict(role.fixed) if role.animal else (yield from _roll_attributes(play, role, known_as))
    resolve = role.resolve
    if resolve is None:
        (resolve,) = yield from questions.roll(f"{known_as}: resolve", (6,))
        play.log(f"{known_as}’s resolve", str(resolve), (resolve,))
    if role.animal:
        name, rolled = name or names.animal_name(play), tuple[int, ...]()
    else:
        name, rolled = yield from names.ask_name(play, f"{known_as}: name")
    follower = _enrol(play, leader_id, role_id, name, known_as, attributes, resolve, rolled)
    for entry in (yield from _choose_kit(role, follower.name)):
        tiles.gain(play, with_traits(card(entry), kit=True), follower.id)
    return follower


def _leader(play: Play, who: str) -> Character:
    """A follower's own recruits follow the same adventurer."""
    return play.character(play.character(who).leader or who)


def _enrol(
    play: Play,
    leader_id: str,
    role_id: str,
    name: str,
    known_as: str,
    attributes: dict[str, int],
    resolve: int,
    rolled: tuple[int, ...] = (),
) -> Character:
    role, leader = roles()[role_id], _leader(play, leader_id)
    tracks = {RESOLVE: Track(value=resolve, maximum=resolve)}
    if role.animal:
        tracks[DEFIANCE] = Track(value=role.defiance, maximum=role.defiance)
    follower = characters.enrol(
        play,
        checked(
            Character,
            id=play.new_id(),
            name=name,
            role=role_id,
            leader=leader.id,
            background=known_as,
            attributes=attributes,
            tracks=tracks,
        ),
    )
    play.tell(f"{follower.name} follows {leader.name}", known_as, rolled, mark="event")
    return follower


def _roll_attributes(play: Play, role: Role, known_as: str) -> Asking[dict[str, int]]:
    rolled = [key for key in ATTRIBUTES if key not in role.fixed]
    cap = f", to at most {role.cap}" if role.cap < 12 else ""
    faces = yield from questions.roll(
        f"{known_as}: attributes", (6, 6) * len(rolled), f"Two dice each for {', '.join(rolled)}, in that order{cap}."
    )
    scores = {key: min(role.cap, sum(faces[2 * index : 2 * index + 2])) for index, key in enumerate(rolled)}
    attributes = {key: {**scores, **role.fixed}[key] for key in ATTRIBUTES}
    if role.skill:
        options = (Option(key, key, ATTRIBUTES[key], suggested=True) for key in ATTRIBUTES)
        own = yield from questions.choose(f"{known_as}: which attribute is their trade?", options)
        attributes[own] = max(attributes[own], role.skill)
    play.log(f"{known_as}’s attributes", "  ".join(f"{key} {value}" for key, value in attributes.items()), faces)
    return attributes


def _choose_kit(role: Role, name: str) -> Asking[tuple[str, ...]]:
    if len(role.kits) < 2:
        return role.kits[0] if role.kits else ()
    options = (
        Option(str(index), ", ".join(card(entry).name for entry in kit), art=kit[-1], suggested=index == 0)
        for index, kit in enumerate(role.kits)
    )
    return role.kits[int((yield from questions.choose(f"What does {name} carry?", options)))]
