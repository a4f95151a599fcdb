"""A Sorcerer's spell list. The text leaves the spells themselves to the table."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, text_of
from crowns_desktop.engine.skirmishes.spells import ask_caught, set_under
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked
from crowns_desktop.systems.odd.combat import foe_damage
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.state import Spell, able, character_state, set_character_state, times
from crowns_desktop.systems.odd.terms import SCORES, Talent


def most_spells(character: Character) -> int:
    taken = times(character, Talent.SORCERER)
    return 2 + taken if taken else 0


def learn(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    known, most = character_state(character).spells, most_spells(character)
    if len(known) >= most:
        raise Refusal(f"{character.name} can know {most or 'no'} spells.")
    text = f"Spell {len(known) + 1} of {most}. Type its name, and if you like a colon and what it does."
    answer = yield Question("Learn a spell", text, prompt="Spell")
    name, _, effect = text_of(answer).partition(":")
    spell = checked(Spell, name=name.strip(), text=effect.strip())
    if any(other.name.casefold() == spell.name.casefold() for other in known):
        raise Refusal(f"{character.name} already knows {spell.name}.")
    set_character_state(play, who, spells=(*known, spell))
    play.name = f"learn {spell.name}"
    play.tell(f"{character.name} learns {spell.name}", spell.text, mark="event")


def cast(play: Play, who: str, spell: Spell) -> Asking[None]:
    play.name = f"cast {spell.name}"
    play.tell(f"{able(play, who).name} casts {spell.name}", spell.text)
    caught = yield from ask_caught(play, FOES, who, spell.name, spell.text, tuple(SCORES))
    for foe_id in caught.foes:
        if caught.save and (yield from foe_damage.save(play, foe_id, caught.save, f"A success escapes {spell.name}.")):
            continue
        if caught.lasts:
            set_under(play, FOES, foe_id, spell.name, True)
        if caught.damage:
            yield from foe_damage.suffer(play, foe_id, caught.damage)
    FOES.act(play, who)


def forget(play: Play, who: str, spell: Spell) -> None:
    character = play.character(who)
    set_character_state(play, who, spells=tuple(one for one in character_state(character).spells if one != spell))
    play.name = f"forget {spell.name}"
    play.tell(f"{character.name} forgets {spell.name}")
