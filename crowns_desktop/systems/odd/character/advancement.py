"""Experience, levels and advancements."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.acting import absence
from crowns_desktop.engine.dice import notation
from crowns_desktop.engine.dice.d20 import RollUnder
from crowns_desktop.engine.dice.odds import percent
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Row
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked, replace
from crowns_desktop.systems.odd import catalog, gear, tables
from crowns_desktop.systems.odd.state import (
    HeldAdvancement,
    character_state,
    full_score,
    set_character_state,
    set_score,
)
from crowns_desktop.systems.odd.terms import HP, SCORES, UNARMED, YES, Talent, weapon_label

BEST_SCORE = 18
MOST_HP = 20
LAST_LEVEL = 20
"""The next would take more XP than a sheet can hold."""

_ENCOUNTERS = (
    ("Simple", "Little harm done"),
    ("Difficult", "Real harm, but no deaths"),
    ("Dangerous", "A death, or a lasting cost"),
    ("Deadly", "Several deaths, great harm or a desperate flight"),
)


def xp_needed(character: Character) -> int:
    return 5 << character_state(character).level


def level_due(character: Character) -> bool:
    return not absence(character) and character.xp >= xp_needed(character)


def type_level(play: Play, who: str, level: int, is_change: bool) -> None:
    """A level is copied as it stands. Only `+1` is a level gained, with its rolls due."""
    if not 0 <= level <= LAST_LEVEL:
        raise Refusal(f"A level can be from 0 to {LAST_LEVEL}.")
    character = play.character(who)
    if is_change and level == character_state(character).level + 1:
        play.put(replace(character, xp=max(character.xp, xp_needed(character))))
        play.notify(f"{character.name} is ready for level {level}", "Level up from the sheet.")
    else:
        set_character_state(play, who, level=level)


def award(play: Play, who: str | None = None) -> Asking[None]:
    """XP for one character, or with None for the party. Either way, the list can be changed."""
    form, party = Form(), play.campaign.party()
    if not party:
        raise Refusal("There is nobody in the party.")

    def earners() -> list[Character]:
        return [one for one in party if form.toggle(f"who {one.id}", one.name, who in (None, one.id))]

    def question() -> Question:
        anyone = earners()
        if other := form.number("other", "Another amount", 0, 0, 999):
            return Question("Award XP", confirm=f"Award {other} XP" if anyone else "")
        options = (
            Option(str(xp), f"{name}: {xp} XP", hint, "", True) for xp, (name, hint) in enumerate(_ENCOUNTERS, 1)
        )
        text = "How was the encounter?" if anyone else "Choose who earned it."
        return Question("Award XP", text, options=tuple(options) if anyone else ())

    answer = yield from form.ask(question)
    xp = form["other"] or int(str(answer))
    play.name = f"award {xp} XP"
    for earner in earners():
        earner = play.put(replace(earner, xp=earner.xp + xp))
        due = " Ready for a level." if level_due(earner) else ""
        play.tell(f"{earner.name} gains {xp} XP", f"{earner.xp:,} of {xp_needed(earner):,}.{due}", mark="event")


def level_up(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    if not level_due(character):
        raise Refusal(f"{character.name} has {character.xp:,} of the {xp_needed(character):,} XP for a level.")
    level = character_state(character).level + 1
    play.name = f"{character.name}’s level {level}"
    play.put(replace(character, xp=0))
    set_character_state(play, who, level=level)
    play.tell(f"{character.name} reaches level {level}", "XP returns to 0.", mark="event")
    for key in SCORES:
        yield from _test_score(play, who, key)
    if row := (yield from _choose(play, who, level)):
        yield from _roll_hit_die(play, who, row["die"])
    else:
        play.notify("No advancement is left to choose", "More can be added under Tables.")


def _test_score(play: Play, who: str, key: str) -> Asking[None]:
    character = play.character(who)
    if (full := full_score(character, key)) >= BEST_SCORE:
        return
    text = f"Roll over {full} to raise it: {percent(1 - RollUnder(full, naturals=False).chance)}."
    face = yield from questions.die(f"Raise {key}?", 20, text)
    if face > full:
        set_score(play, who, key, character.attributes[key] + 1, full + 1)
    play.tell(f"{key} rises to {full + 1}" if face > full else f"{key} stays at {full}", "", (face,))


def _roll_hit_die(play: Play, who: str, die: str) -> Asking[None]:
    hp = play.character(who).tracks[HP]
    if hp.maximum >= MOST_HP:
        play.tell(f"HP stays at {hp.maximum}", f"Levels raise it no higher than {MOST_HP}.")
        return
    total, faces = yield from notation.roll_total("Hit die", die, f"It adds to your {hp.maximum} HP, up to {MOST_HP}.")
    gain = max(0, min(total, MOST_HP - hp.maximum))
    play.put(play.character(who).with_track(HP, hp.value + gain, hp.maximum + gain))
    play.tell(f"HP rises to {hp.maximum + gain}", f"Hit die: {die}.", faces)


def _choose(play: Play, who: str, level: int, had_already: bool = False) -> Asking[Row | None]:
    character = play.character(who)
    held = character_state(character).advancements
    names = {taken.name for taken in held}
    rows = {
        row["name"]: row
        for row in tables.advancements().rows(play.campaign)
        if int(row["level"]) <= level and (row["repeats"] == YES or row["name"] not in names)
    }
    while rows:
        options = (
            Option(name, f"{name} ({row['die']})", row["text"], "", not row["needs"]) for name, row in rows.items()
        )
        row = rows.pop((yield from questions.choose("Choose an advancement", options)))
        if row["needs"] and row["name"] not in names and not had_already:
            title, text = f"Has {character.name} earned it?", f"{row['name']} needs: {row['needs']}"
            if not (yield from questions.agree(title, text, "Yes, the referee agrees", "No, choose another")):
                continue
        weapon = (yield from _choose_weapon(play, character)) if row["plays_as"] == Talent.WEAPON_MASTER else ""
        taken = checked(
            HeldAdvancement, name=row["name"], plays_as=Talent(row["plays_as"]), text=row["text"], weapon=weapon
        )
        set_character_state(play, who, advancements=(*held, taken))
        play.tell(f"{character.name} takes {title_of(taken)}", taken.text, mark="event")
        return row
    return None


def title_of(taken: HeldAdvancement) -> str:
    return f"{taken.name}: {weapon_label(taken.weapon)}" if taken.weapon else taken.name


def _choose_weapon(play: Play, character: Character) -> Asking[str]:
    """The character's own weapons come first."""
    own = play.campaign.items_of(character.id)
    cards = (*own, *(card for group in catalog.groups(play.campaign).values() for card in group))
    types = dict.fromkeys((*(gear.type_of(card) for card in cards if gear.is_weapon(card)), UNARMED))
    mastered = {taken.weapon for taken in character_state(character).advancements}
    left = [name for name in types if name not in mastered]
    if not left:
        raise Refusal(f"{character.name} has mastered every type of weapon.")
    form, labels = Form(), [weapon_label(type_) for type_ in left]

    def question() -> Question:
        chosen = labels[form.pick("weapon", "Weapon", labels)]
        return Question("Master which weapon?", "Attacks with it are always enhanced.", confirm=f"Master {chosen}")

    yield from form.ask(question)
    return left[form["weapon"]]


def grant(play: Play, who: str) -> Asking[None]:
    """An advancement with no level or hit die, as when copying a character from paper."""
    play.name = "add an advancement"
    if not (yield from _choose(play, who, LAST_LEVEL, had_already=True)):
        raise Refusal("No advancement is left to choose. More can be added under Tables.")


def revoke(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    held = list(character_state(character).advancements)
    options = [Option(str(at), title_of(taken), suggested=True, costs=True) for at, taken in enumerate(held)]
    if not options:
        raise Refusal(f"{character.name} has no advancements.")
    gone = held.pop(int((yield from questions.choose("Remove which advancement?", options, "HP stays as it is."))))
    set_character_state(play, who, advancements=tuple(held))
    play.name = f"remove {gone.name}"
    play.tell(f"{character.name} gives up {title_of(gone)}")


def follow_chart(play: Play, before: Campaign) -> None:
    """Characters' advancements follow their rows, renamed or not. One whose row is gone stays as it was."""
    old, new = tables.advancements().rows(before), tables.advancements().rows(play.campaign)
    old_names, rows = {row["name"] for row in old}, {row["name"]: row for row in new}
    for was, now in zip(old, new, strict=False):
        if now["name"] not in old_names and was["plays_as"] == now["plays_as"]:
            rows.setdefault(was["name"], now)
    for character in list(play.campaign.characters.values()):
        followed = [
            replace(taken, name=row["name"], plays_as=Talent(row["plays_as"]), text=row["text"])
            if (row := rows.get(taken.name))
            else taken
            for taken in character_state(character).advancements
        ]
        set_character_state(play, character.id, advancements=tuple(followed))
