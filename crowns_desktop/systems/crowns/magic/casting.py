"""Casting from a grimoire, and recharging one."""

from itertools import combinations

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.odds import percent
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.character import conditions
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.combat import fight, weapons
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.magic import spell_effects, spells
from crowns_desktop.systems.crowns.terms import MIND, RESOLVE
from crowns_desktop.systems.crowns.traits import Outcome, traits_of


def miscast_chance(caster: Character, power: int) -> float:
    return spells.miscast_chance(power, rank(caster, "arcane-conduit"), rank(caster, "grounded") > 0)


def _is_source(caster: Character, grimoire: Item) -> bool:
    """Two spells have their source in the caster, where the sheet shows it."""
    states = {"bloodied": not caster.tracks[RESOLVE].value, "noble": caster.background.casefold() == "noble"}
    return states.get(traits_of(grimoire).strong_if, False)


def cast(play: Play, item_id: str, power: int = 1) -> Asking[None]:
    if gear.is_unknown(play.item(item_id)):
        raise Refusal("Nobody knows this grimoire’s power word yet.")
    caster, grimoire = gear.user_of(play, item_id)
    if power > grimoire.clear > 0:
        raise Refusal(f"{grimoire.name} can be cast at power {grimoire.clear} at most: one for each clear dot.")
    if grimoire.place.zone != MIND:
        weapons.take_in_hand(play, grimoire)
    form, spare = Form(), rank(caster, "arcane-conduit")

    def question() -> Question:
        dice = form.pick("power", "Power", [str(level + 1) for level in range(max(1, grimoire.clear))], power - 1) + 1
        source = traits_of(grimoire).source
        strong = bool(source) and form.toggle("strong", f"Near {source}", _is_source(caster, grimoire))
        odds = f"Each 4–6 marks a dot. Miscast: {percent(miscast_chance(caster, dice))}."
        text = f"{spells.outlook(grimoire, 'strong' if strong else 'effect', dice)} {odds}"
        return Question(f"{caster.name} casts {grimoire.name}", text, (6,) * (dice + spare), pause=True)

    rolled = questions.faces_of((yield from form.ask(question)))
    play.name = f"cast {grimoire.name}"
    faces = yield from _kept(grimoire, rolled, form["power"] + 1)
    if max(faces) == 1 and rank(caster, "grounded"):
        faces = (*faces[1:], (yield from questions.die("Grounded", 6, "A miscast, but one die is rolled again.")))
    outcome: Outcome = "miscast" if max(faces) == 1 else "strong" if form["strong"] else "effect"
    dots = sum(face >= 4 for face in faces)
    gear.mark(play, item_id, dots)
    marked = f"{counted(dots, 'dot', 'No')} marked."
    verb = "miscasts" if outcome == "miscast" else "casts"
    play.tell(
        f"{caster.name} {verb} {grimoire.name}",
        f"{spells.worked_out(spells.wording(grimoire, outcome), faces)} {marked}",
        faces,
    )
    if outcome == "miscast":
        yield from conditions.inflict(play, caster.id, "crazed")
    yield from spell_effects.apply(play, caster.id, grimoire, outcome, faces)
    fight.spend(play, caster.id, TurnAction.CAST)


def _kept(grimoire: Item, rolled: tuple[int, ...], power: int) -> Asking[tuple[int, ...]]:
    """Arcane Conduit: the caster sets the spare dice aside."""
    if len(rolled) == power:
        return rolled
    keeps = sorted(set(combinations(sorted(rolled), power)), reverse=True)

    dots = {keep: sum(face >= 4 for face in keep) for keep in keeps}
    thrifty = min(keeps, key=lambda keep: (max(keep) == 1, dots[keep]))

    def option(keep: tuple[int, ...]) -> Option:
        hint = "A miscast" if max(keep) == 1 else f"Sum {sum(keep)}; dots marked: {dots[keep]}"
        label = f"Keep {', '.join(map(str, keep))}"
        return Option(
            " ".join(map(str, keep)), label, hint, suggested=keep == thrifty, costs=dots[keep] > dots[thrifty]
        )

    text = f"Arcane Conduit rolled {', '.join(map(str, rolled))} for {grimoire.name}."
    key = yield from questions.choose_one("Which dice count?", map(option, keeps), text)
    return tuple(map(int, key.split()))


def recharge(play: Play, item_id: str) -> None:
    grimoire = play.item(item_id)
    if not grimoire.marked:
        raise Refusal(f"{title(play, grimoire)} is fully charged.")
    charged = gear.mark(play, item_id, -grimoire.dots if traits_of(grimoire).recharges_fully else -1)
    play.name = f"recharge {title(play, grimoire)}"
    play.tell(f"{title(play, grimoire)} is recharged", f"Clear dots: {charged.clear} of {charged.dots}.")


def ground_spell(play: Play, who: str) -> None:
    """Grounded, against a spell whose dice the referee rolls."""
    name = play.character(who).name
    play.name = "ground a spell"
    play.tell(f"{name} grounds a spell", f"The referee rolls again, once, those of its power dice that {name} chooses.")


def reroll_hostile(play: Play, name: str, faces: tuple[int, ...]) -> Asking[tuple[int, ...]]:
    form = Form()

    def question() -> Question:
        again = sum(form.toggle(f"die {at}", f"Reroll the {face}", face > 3) for at, face in enumerate(faces))
        return Question(
            "Grounded",
            "Which of its dice are rolled again?",
            dice=(6,) * again,
            confirm="" if again else "Keep them all",
            pause=True,
        )

    answer = yield from form.ask(question)
    fresh = iter(answer if isinstance(answer, tuple) else ())
    kept = [next(fresh) if form[f"die {at}"] else face for at, face in enumerate(faces)]
    play.log(
        f"{name} grounds a spell", ", ".join(f"{term} {value}" for term, value in spells.terms(kept).items()), kept
    )
    return tuple(kept)
