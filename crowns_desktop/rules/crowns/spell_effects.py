"""Applying what a spell does to the targets that the caster chooses."""

from collections.abc import Sequence
from typing import Literal

from crowns_desktop.model.character import Track
from crowns_desktop.model.item import Item
from crowns_desktop.model.values import Value
from crowns_desktop.rules import characters, questions
from crowns_desktop.rules.crowns import checks, conditions, damage, foes, followers, lights, roles, spells
from crowns_desktop.rules.crowns.checks import Check
from crowns_desktop.rules.crowns.state import SERVICE, WEEK, begin_effect, end_effect, life, standing, table, under
from crowns_desktop.rules.crowns.terms import DEFIANCE, RESOLVE
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.notation import calculate
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Question


class Deed(Value):
    """One entry of a grimoire's `does`; spells.toml explains the fields."""

    do: Literal["damage", "heal", "inflict", "timed", "force", "raise", "blackout"]
    amount: str = "0"
    targets: str = "0"
    caster: bool = False
    conditions: tuple[str, ...] = ()
    most: int | None = None
    element: str = ""
    wound_per: int = 0
    name: str = ""
    area: bool = False
    instead: str = ""


def apply(play: Play, who: str, grimoire: Item, outcome: str, faces: Sequence[int]) -> Asking[None]:
    does = grimoire.traits.get("does")
    if not isinstance(does, dict) or outcome not in does:
        return
    deed, form = Deed.model_validate(does[outcome]), Form()
    amount, most = (max(0, calculate(formula, spells.terms(faces))) for formula in (deed.amount, deed.targets))
    if deed.do == "force":
        yield from checks.save(play, Check(who, "VIT", f"{grimoire.name} forces it", score=amount, success="It opens."))
    elif deed.do == "raise":
        yield from _raise(play, who, strong=amount > 0)
    elif deed.do == "blackout":
        yield from _blackout(play)
    elif not deed.instead or (yield from questions.agree(grimoire.name, "Which is it?", deed.name, deed.instead)):
        text = spells.worked_out(spells.wording(grimoire, outcome), faces)
        targets = yield from _choose_targets(
            play, who, deed, most, form, Question(f"Whom does {grimoire.name} reach?", text)
        )
        if form["foe"]:
            end_effect(play, who, "Invisible")
            yield from _on_foe(play, who, deed, amount, form)
        for target in targets:
            yield from _on_ally(play, target, deed, amount)


def _choose_targets(play: Play, who: str, deed: Deed, most: int, form: Form, asking: Question) -> Asking[list[str]]:
    always = [who] if deed.caster else []
    if not most:
        return always
    party = [member for member in play.campaign.party() if member.id not in always]
    harmful = deed.do in ("damage", "inflict")

    def question() -> Question:
        foe = harmful and form.toggle("foe", "The foe", True)
        if foe:
            foes.declare(play, form)
        fits = len(form.among(party)) + foe <= most
        text = asking.text if fits else f"{asking.text} That is too many: choose at most {most}."
        return Question(asking.title, text, confirm="Apply it" if fits else "")

    yield from form.ask(question)
    return [*always, *form.among(party)]


def _on_foe(play: Play, who: str, deed: Deed, amount: int, form: Form) -> Asking[None]:
    foes.take_from(play, form)
    if deed.do == "inflict":
        foes.lose_defiance(play)
    else:
        yield from foes.hit(play, who, amount, form, "WIL", deed.wound_per)


def _on_ally(play: Play, who: str, deed: Deed, amount: int) -> Asking[None]:
    character = play.character(who)
    if under(character, "Dispelling") and not deed.area:
        play.log(f"{character.name} is unaffected", "Dispelling")
    elif deed.do == "timed":
        now = table(play.campaign).turn
        running = life(character).effects.get(deed.name, now) - now
        begin_effect(play, who, deed.name, max(0, amount - running))
    elif deed.do == "heal":
        notes = (
            conditions.restore(play, who, amount) if amount else "",
            conditions.clear(play, who, deed.conditions, deed.most),
        )
        play.log(
            f"{character.name} is {'healed' if amount else 'restored'}",
            " ".join(filter(None, notes)) or "Nothing to clear.",
        )
    elif deed.do == "inflict":
        for kind in deed.conditions:
            yield from conditions.inflict(play, who, kind)
    else:
        yield from damage.suffer(play, who, amount, Form(), damage.Harm(element=deed.element, wound_per=deed.wound_per))


def _raise(play: Play, who: str, strong: bool) -> Asking[None]:
    servant = yield from followers.recruit(play, who, "servant", name=characters.unused_name(play, "The risen one"))
    if strong:
        face = yield from questions.die("A fresh corpse", 6, "It has this much more resolve, and 1 more DEF.")
        more = {RESOLVE: face, DEFIANCE: 1}
        tracks = {
            key: Track(value=track.value + more[key], maximum=track.maximum + more[key])
            for key, track in servant.tracks.items()
        }
        play.put(servant.but(tracks=tracks))
        play.log(
            f"{servant.name} is strong", f"Resolve {tracks[RESOLVE].value}, DEF {tracks[DEFIANCE].value}.", (face,)
        )
    begin_effect(play, servant.id, SERVICE, WEEK)


def _blackout(play: Play) -> Asking[None]:
    for item in lights.lit_items(play):
        lights.put_out(play, item.id)
    for one in play.campaign.party():
        end_effect(play, one.id, "Orb of light")
    for one in standing(play.campaign):
        if not roles.is_animal(one) and not under(one, "Dispelling"):
            yield from checks.save(
                play, Check(one.id, "WIL", f"{one.name} faces the glare", failure="Loses the next turn.")
            )
