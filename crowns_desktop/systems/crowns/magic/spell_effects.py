"""Applying what a spell does to the targets that the caster chooses."""

from collections.abc import Sequence

from crowns_desktop.engine import characters, questions
from crowns_desktop.engine.dice.notation import calculate
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.character import Track
from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns import effects
from crowns_desktop.systems.crowns.character import checks, conditions, followers, roles
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.combat import damage, fight, foe_traits, foes, morale
from crowns_desktop.systems.crowns.combat.records import Foe
from crowns_desktop.systems.crowns.gear import lights
from crowns_desktop.systems.crowns.magic import spell_saves, spells
from crowns_desktop.systems.crowns.state import (
    begin_effect,
    campaign_state,
    character_state,
    end_effect,
    standing,
    under,
)
from crowns_desktop.systems.crowns.terms import DEFIANCE, RESOLVE
from crowns_desktop.systems.crowns.traits import Outcome, SpellOutcome, traits_of
from crowns_desktop.systems.crowns.vocabulary.durations import WEEK

_AREA = 99
"""The number of targets that stands for everyone in an area."""


def deed_of(grimoire: Card, outcome: Outcome) -> SpellOutcome | None:
    return traits_of(grimoire).does.get(outcome)


def extent(deed: SpellOutcome, faces: Sequence[int]) -> tuple[int, int]:
    """Its amount, and the most targets."""
    amount, most = (max(0, calculate(formula, spells.terms(faces))) for formula in (deed.amount, deed.targets))
    return amount, most


def apply(play: Play, who: str, grimoire: Item, outcome: Outcome, faces: Sequence[int]) -> Asking[None]:
    deed = deed_of(grimoire, outcome)
    if deed and deed.instead:
        lasting = effects.label(effects.from_spelling(deed.name))
        if (yield from questions.agree(grimoire.name, "Which is it?", lasting, deed.instead)):
            yield from _do(play, who, grimoire, deed, outcome, faces)
            return
    elif deed:
        yield from _do(play, who, grimoire, deed, outcome, faces)
    yield from spell_saves.force(play, who, grimoire, outcome, faces)


def _do(
    play: Play, who: str, grimoire: Item, deed: SpellOutcome, outcome: Outcome, faces: Sequence[int]
) -> Asking[None]:
    amount, most = extent(deed, faces)
    if deed.do == "force":
        yield from checks.save(play, Check(who, "VIT", f"{grimoire.name} forces it", score=amount, success="It opens."))
    elif deed.do == "raise":
        yield from _raise(play, who, strong=amount > 0)
    elif deed.do == "blackout":
        yield from _blackout(play)
    elif _harms(deed) and outcome != "miscast" and not deed.caster and not fight.in_sight(play.campaign):
        _tell_the_referee(play, who, grimoire, deed, amount)
    else:
        form, text = Form(), spells.worked_out(spells.wording(grimoire, outcome), faces)
        asking = Question(f"Whom does {grimoire.name} reach?", text)
        allies, struck = yield from _choose_targets(play, who, deed, most, form, asking)
        for foe in struck:
            end_effect(play, who, "invisible")
            fight.engage(play, who)
            yield from _on_foe(play, who, foe, deed, amount, form)
        for ally in allies:
            yield from on_ally(play, ally, deed, amount)


def _harms(deed: SpellOutcome) -> bool:
    return deed.do in ("damage", "inflict")


def _tell_the_referee(play: Play, who: str, grimoire: Item, deed: SpellOutcome, amount: int) -> None:
    end_effect(play, who, "invisible")
    if deed.do == "damage":
        wounds = amount // deed.wound_per if deed.wound_per else 0
        wounding = f"{counted(wounds, 'certain wound')}, before armor." if wounds else "The save to wound is WIL."
        play.log(f"{grimoire.name} hits for {amount}", wounding)


def _choose_targets(
    play: Play, who: str, deed: SpellOutcome, most: int, form: Form, asking: Question
) -> Asking[tuple[list[str], list[Foe]]]:
    always = [who] if deed.caster else []
    party = [member for member in play.campaign.party() if member.id not in always]
    at_foes = _harms(deed) and bool(fight.in_sight(play.campaign))
    if not most or not (party or at_foes):
        return always, []

    def aimed_at() -> list[Foe]:
        chosen = spell_saves.among(play, form, 0 if deed.caster else most) if at_foes else []
        if any("warband scale" in foe.traits for foe in chosen):
            form.toggle("large", "Large-scale harm", deed.do == "damage" and (most >= _AREA or deed.wound_per > 0))
        return chosen

    def question() -> Question:
        fits = len(aimed_at()) + len(form.among(party)) <= most
        text = asking.text if fits else f"{asking.text} That is too many: choose at most {most}."
        return Question(asking.title, text, confirm="Apply it" if fits else "")

    yield from form.ask(question)
    return [*always, *form.among(party)], aimed_at()


def _on_foe(play: Play, who: str, target: Foe, deed: SpellOutcome, amount: int, form: Form) -> Asking[None]:
    foe = foes.latest(play, target)
    if foe.fate != "standing":
        return
    harms = deed.conditions if deed.do == "inflict" else (deed.element,)
    if harms and all(foe_traits.is_immune(foe, harm) for harm in harms):
        play.log(f"{foe.name} is unaffected", "It is immune.")
    elif why := foes.proof_against(foe, bool(form["large"]), silver_or_magic=True):
        play.log(f"{foe.name} is unaffected", why)
    elif deed.do == "inflict":
        yield from morale.lose_defiance(play, foe.id, 1, critical=False)
    else:
        foes.recognize(form, foe)
        burns = deed.element == "fire" and "flammable" in foe.traits
        yield from foes.hit(play, who, foe, amount + foe.armor if burns else amount, form, "WIL", deed.wound_per)


def on_ally(play: Play, who: str, deed: SpellOutcome, amount: int) -> Asking[None]:
    character = play.character(who)
    if under(character, "dispelling") and not deed.area:
        play.log(f"{character.name} is unaffected", "Dispelling")
    elif deed.do == "timed":
        now, effect = campaign_state(play.campaign).turn, effects.from_spelling(deed.name)
        running = character_state(character).effects.get(effect, now) - now
        begin_effect(play, who, effect, max(0, amount - running))
    elif deed.do == "heal":
        notes = (
            conditions.restore(play, who, amount) if amount else "",
            conditions.clear(play, who, deed.conditions, deed.most),
        )
        play.tell(
            f"{character.name} is {'healed' if amount else 'restored'}",
            " ".join(filter(None, notes)) or "Nothing to clear.",
        )
    elif deed.do == "inflict":
        for kind in deed.conditions:
            yield from conditions.inflict(play, who, kind)
    else:
        yield from damage.suffer(
            play, who, amount, Form(), damage.DamageKind(element=deed.element, wound_per=deed.wound_per)
        )


def _raise(play: Play, who: str, strong: bool) -> Asking[None]:
    servant = yield from followers.recruit(play, who, "servant", name=characters.unused_name(play, "The risen one"))
    if strong:
        face = yield from questions.die("A fresh corpse", 6, "It has this much more resolve, and 1 more DEF.")
        more = {RESOLVE: face, DEFIANCE: 1}
        tracks = {
            key: Track(value=track.value + more[key], maximum=track.maximum + more[key])
            for key, track in servant.tracks.items()
        }
        play.put(replace(servant, tracks=tracks))
        play.log(
            f"{servant.name} is strong", f"Resolve {tracks[RESOLVE].value}, DEF {tracks[DEFIANCE].value}.", (face,)
        )
    begin_effect(play, servant.id, "service", WEEK)


def _blackout(play: Play) -> Asking[None]:
    for item in lights.lit_items(play.campaign):
        lights.put_out(play, item.id)
    for one in play.campaign.party():
        end_effect(play, one.id, "orb-of-light")
    for one in standing(play.campaign):
        if not roles.is_animal(one) and not under(one, "dispelling"):
            yield from checks.save(
                play, Check(one.id, "WIL", f"{one.name} faces the glare", failure="Loses the next turn.")
            )
