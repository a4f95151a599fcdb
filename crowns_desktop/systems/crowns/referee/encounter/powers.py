"""What some monsters do besides attacking: calling others, working on minds, and casting."""

from collections.abc import Sequence

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.notation import calculate
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import checks, conditions, roles
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.combat import fight, foe_traits, foes, morale, turn_actions
from crowns_desktop.systems.crowns.combat.records import FIGHT, Foe
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.magic import casting, spell_effects, spell_saves, spells
from crowns_desktop.systems.crowns.referee.encounter import add_foes, bestiary
from crowns_desktop.systems.crowns.referee.encounter.records import Monster
from crowns_desktop.systems.crowns.state import is_down
from crowns_desktop.systems.crowns.traits import Outcome, traits_of

DOTS = 3
_REGROWTH = 2


def _facing(foe: Foe) -> Form:
    form = Form()
    foes.recognize(form, foe)
    return form


def _act(play: Play, foe_id: str, action: TurnAction) -> Foe:
    foe = play.put(replace(fight.able(play, foe_id), hidden=False))
    play.name = f"{foe.name}’s {turn_actions.label(action).lower()}"
    fight.engage(play, foe_id)
    fight.spend(play, foe_id, action)
    return foe


def announce(play: Play, foe: Foe) -> Asking[None]:
    """What a foe does by itself on joining a fight."""
    play.put(replace(foes.latest(play, foe), announced=True))
    for member in roles.people(play.campaign) if "doom" in foe.traits else ():
        if not is_down(play.character(member.id)):
            yield from conditions.resist_panic(
                play, member.id, f"{member.name} faces {foe.name}’s doom", (), _facing(foe)
            )
    if "shrieks" in foe.traits:
        entry = bestiary.find(play.campaign, foe.species) or bestiary.book()[bestiary.ZOMBIE]
        quiet = replace(entry.monster, traits=tuple(one for one in entry.monster.traits if one != "shrieks"))
        yield from _call(play, f"{foe.name} shrieks", quiet, 6)


def regrow(play: Play) -> None:
    for healer in (foe for foe in fight.standing(play.campaign) if "regrowth" in foe.traits):
        hurt = [one for one in fight.standing(play.campaign) if one.id != healer.id and one.resolve < one.full_resolve]
        for ally in hurt:
            play.put(replace(ally, resolve=min(ally.full_resolve, ally.resolve + _REGROWTH)))
        if hurt:
            play.log(f"{healer.name}’s regrowth", f"Up to 2 resolve for {', '.join(one.name for one in hurt)}.")


def _call(play: Play, title: str, monster: Monster, sides: int, name: str = "") -> Asking[None]:
    count = yield from questions.die(title, sides, "This many come.")
    play.log(title, f"{count} × {name or monster.name} join the fight.", (count,))
    yield from add_foes.add_several(play, FIGHT, monster, count, name=name)


def summon(play: Play, foe_id: str) -> Asking[None]:
    foe = _act(play, foe_id, TurnAction.SUMMONS)
    yield from _call(
        play, f"{foe.name} summons the dead", bestiary.book()[bestiary.SKELETON].monster, 3, "Shadow skeleton"
    )


def mindwarp(play: Play, foe_id: str) -> Asking[None]:
    foe = _act(play, foe_id, TurnAction.MINDWARP)
    people = roles.people(play.campaign)
    if not (
        options := [
            Option(one.id, one.name, f"WIL {score(play.campaign, one, 'WIL')}", suggested=True) for one in people
        ]
    ):
        raise Refusal("Nobody is on their feet to be mindwarped.")
    who = yield from questions.choose_one(f"Whose mind does {foe.name} warp?", options)
    yield from resist_mindwarp(play, who)


def resist_mindwarp(play: Play, who: str) -> Asking[None]:
    title = f"{play.character(who).name} fights the mindwarp"
    check = Check(who, "WIL", title, success="Free to attack.", failure="Cannot attack.")
    fight.set_plight(play, who, "mindwarped", not (yield from checks.save(play, check)).succeeded)


def enthrall(play: Play, foe_id: str) -> Asking[None]:
    foe = _act(play, foe_id, TurnAction.ENTHRALLING)
    if not (followers := [one for one in roles.people(play.campaign) if not one.is_adventurer]):
        raise Refusal(f"{foe.name} can enthrall only followers, and none is on their feet.")
    for one in followers:
        check = Check(one.id, "WIL", f"{one.name} resists {foe.name}", failure="Turns on the party.")
        if not (yield from checks.save(play, check)).succeeded:
            fight.set_plight(play, one.id, "enthralled")


def cast(play: Play, foe_id: str) -> Asking[None]:
    """As an adventurer casts, from three dots. A miscast's Crazed costs it 1 DEF."""
    foe, form = _act(play, foe_id, TurnAction.SPELL), Form()
    book = foe_traits.grimoire_of(foe) or catalog.card((yield from add_foes.roll_spell(foe.name)))
    if foe.spell_dots == DOTS:
        raise Refusal(f"{foe.name}’s {book.name} has no clear dots left.")

    def question() -> Question:
        clear = DOTS - foe.spell_dots
        power = form.pick("power", "Power", [str(at + 1) for at in range(clear)], min(1, clear - 1)) + 1
        strong = form.toggle("strong", f"Near {traits_of(book).source}")
        text = f"{spells.outlook(book, 'strong' if strong else 'effect', power)} Each 4–6 marks a dot."
        return Question(f"{foe.name} casts {book.name}", text, (6,) * power, pause=True)

    faces = questions.faces_of((yield from form.ask(question)))
    if grounded := next((one for one in roles.people(play.campaign) if rank(one, "grounded")), None):
        faces = yield from casting.reroll_hostile(play, grounded.name, faces)
    outcome: Outcome = "miscast" if max(faces) == 1 else "strong" if form["strong"] else "effect"
    marked = min(DOTS, foe.spell_dots + sum(face >= 4 for face in faces))
    play.put(replace(foe, spell=book.entry, spell_dots=marked))
    text = spells.worked_out(spells.wording(book, outcome), faces)
    play.log(f"{foe.name} {'miscasts' if outcome == 'miscast' else 'casts'} {book.name}", text, faces)
    if outcome == "miscast":
        yield from morale.lose_defiance(play, foe_id, 1, critical=False)
    else:
        yield from _work(play, foe, book, outcome, faces, Question(f"Whom does {book.name} reach?", text))


def _victims(play: Play, asking: Question, most: int) -> Asking[list[str]]:
    form, party = Form(), play.campaign.party()

    def question() -> Question:
        chosen = [one for at, one in enumerate(party) if form.toggle(f"who {one.id}", one.name, at < most)]
        text = asking.text if len(chosen) <= most else f"{asking.text} That is too many: choose at most {most}."
        return Question(asking.title, text, confirm="Apply it" if len(chosen) <= most else "")

    yield from form.ask(question)
    return form.among(party)


def _work(play: Play, foe: Foe, book: Card, outcome: Outcome, faces: Sequence[int], asking: Question) -> Asking[None]:
    deed = spell_effects.deed_of(book, outcome)
    amount, most = spell_effects.extent(deed, faces) if deed else (0, 0)
    if resisted := spell_saves.RESISTED.get((book.entry, outcome)):
        chosen = yield from _victims(play, asking, calculate(resisted.targets, spells.terms(faces)))
        extra = [Term(book.name, resisted.modifier)] if resisted.modifier else []
        failure = spells.worked_out(resisted.failure, faces)
        for one in (one for one in roles.people(play.campaign) if one.id in chosen):
            check = Check(one.id, resisted.attribute, f"{one.name} resists {book.name}", extra=extra, failure=failure)
            if not (yield from checks.save(play, check, _facing(foe))).succeeded and resisted.leaves == "prone":
                fight.set_plight(play, one.id, "prone")
    elif deed and deed.do in ("damage", "inflict"):
        for who in (yield from _victims(play, asking, most)):
            yield from spell_effects.on_ally(play, who, deed, amount)
    elif deed and deed.do == "raise":
        more = (yield from questions.die("A fresh corpse", 6, "It has this much more resolve.")) if amount else 0
        bones = bestiary.book()[bestiary.SKELETON].monster
        risen = replace(bones, armor=0, resolve=bones.resolve + more, defiance=bones.defiance + amount)
        yield from add_foes.add_several(play, FIGHT, risen, 1, name="Risen servant")
    elif deed and deed.do == "heal" and amount:
        allies = fight.standing(play.campaign)
        options = (
            Option(one.id, one.name, f"Resolve {one.resolve} / {one.full_resolve}", one.art, True) for one in allies
        )
        ally = play.campaign.get(Foe, (yield from questions.choose_one(asking.title, options, asking.text)))
        healed = play.put(replace(ally, resolve=max(ally.resolve, min(ally.full_resolve, ally.resolve + amount))))
        play.log(f"{ally.name} is healed", f"Resolve {healed.resolve}.")
