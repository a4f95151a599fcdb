"""Damage to warbands and walls: armor, resolve, critical damage and the rout."""

from collections.abc import Callable

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_SCORE, replace
from crowns_desktop.systems.crowns.character import checks, situations
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.combat import foes, morale
from crowns_desktop.systems.crowns.combat.records import Foe
from crowns_desktop.systems.crowns.referee.warbands import bands, equipment, fortifications
from crowns_desktop.systems.crowns.referee.warbands.records import MAX_RESOLVE, Stronghold, Warband
from crowns_desktop.systems.crowns.state import standing

Wounding = Callable[[list[Term]], Asking[checks.Result]]
"""The attacker's save to make damage critical, given what carried over."""
_CRITICAL = "Success is critical damage."
_HARMS = ("Large-scale harm", "A large spell", "One fighter’s blow")


def pressing(play: Play, band: Warband) -> Wounding:
    bonus = bands.warlord(bands.commander(play.campaign, band), 2)
    return lambda extra: bands.save(play, band, f"{band.name} presses the attack", _CRITICAL, [*extra, *bonus])


def _pressing_alone(play: Play, by: Character, attribute: str) -> Wounding:
    title = f"{by.name} presses the attack"
    return lambda extra: checks.save(play, Check(by.id, attribute, title, ("injure",), extra, _CRITICAL))


def strike_foe(play: Play, band: Warband, foe_id: str, damage: int) -> Asking[None]:
    """A warband's blow on one of the foes in the encounter at hand."""
    foe = play.campaign.get(Foe, foe_id)
    if why := foes.proof_against(foe, large=True, silver_or_magic=False):
        play.log(f"{foe.name} is unharmed", why)
        return
    _, excess, left = foes.soak(play, foe, damage, 0 if band.arm.piercing else foe.armor)
    play.put(replace(foe, resolve=left))
    extra = [Term("carried over", excess), Term("hard to wound", -2 if "hard to wound" in foe.traits else 0)]
    if excess and (yield from pressing(play, band)(extra)).succeeded:
        yield from morale.lose_defiance(play, foe.id, 1, critical=True)


def suffer(play: Play, band_id: str, damage: int, wounding: Wounding | None, piercing: bool = False) -> Asking[None]:
    band = play.campaign.get(Warband, band_id)
    taken, excess, left = foes.soak(play, band, damage, 0 if piercing else equipment.armor(band))
    band = play.put(replace(band, resolve=left))
    if not excess:
        return
    if wounding and not band.ours:
        critical = (yield from wounding([Term("carried over", excess)])).succeeded
    else:
        title, extra = f"{band.name} risks critical damage", [Term("carried over", -excess)]
        critical = not (yield from bands.save(play, band, title, "Failure is critical.", extra)).succeeded
    if critical:
        yield from _wound_monster(play, band) if band.monster else _waver(play, band, taken)


def _wound_monster(play: Play, band: Warband) -> Asking[None]:
    if band.defiance <= 1:
        play.put(replace(band, defiance=0, state="defeated"))
        play.notify(f"{band.name} is defeated", "It flees, surrenders or dies.")
        return
    must_rally = band.defiance == band.max_defiance and not band.fearless
    band = play.put(replace(band, defiance=band.defiance - 1))
    play.log(f"{band.name} loses 1 DEF", f"DEF {band.defiance}.")
    if (
        must_rally
        and not (yield from bands.save(play, band, f"{band.name} rallies", "If it fails, it flees.")).succeeded
    ):
        play.put(replace(band, state="routed"))
        play.notify(f"{band.name} breaks", "It flees or surrenders.")


def _waver(play: Play, band: Warband, taken: int) -> Asking[None]:
    stakes, extra = "Failure is a rout.", [Term("damage", -taken)]
    if leader := bands.commander(play.campaign, band):
        extra += [*bands.leading(play.campaign, leader, situations.HOLDING_A_WARBAND), *bands.warlord(leader, 2)]
        held = yield from checks.save(play, Check(leader.id, "WIL", f"{leader.name} holds the line", (), extra, stakes))
    else:
        held = yield from bands.save(play, band, f"{band.name} holds the line", stakes, extra)
    if not held.succeeded:
        rout(play, band.id)
    elif band.mounted:
        steady = [Term("warhorses", 2 if "warhorse" in band.gear else 0)]
        seat = yield from bands.save(play, band, f"{band.name} stays mounted", "Failure leaves it prone.", steady)
        play.put(replace(band, prone=not seat.succeeded))


def rout(play: Play, band_id: str) -> None:
    band = bands.able(play.campaign, band_id)
    play.name = play.name or f"rout {band.name}"
    injured = min(MAX_SCORE, band.injured + 1)
    play.put(replace(band, state="routed", injured=injured, siege=False, task="", task_days=0, stronghold=None))
    lost = " Its siege gear is lost." if band.siege else ""
    play.notify(f"{band.name} is routed", f"It scatters, Injured.{lost}")


def batter(play: Play, hold_id: str, damage: int) -> None:
    """What is left over when a layer crumbles is lost."""
    hold = play.campaign.get(Stronghold, hold_id)
    if (layer := hold.outermost) is None:
        raise Refusal(f"{hold.name} has no wall standing.")
    left = max(0, layer.resolve - damage)
    play.put(replace(hold, attacked=True))
    fortifications.put_fortification(play, hold_id, replace(layer, resolve=left))
    play.log(f"{damage} damage to {fortifications.called(hold, layer.kind)}", f"Resolve {left}.")
    if not left:
        behind = play.campaign.get(Stronghold, hold_id).outermost
        then = (
            f"Next: the {fortifications.WALL_SPECS[behind.kind].name.lower()}."
            if behind
            else "Those inside can be attacked."
        )
        play.notify(f"The {fortifications.WALL_SPECS[layer.kind].name.lower()} of {hold.name} fell", then)


def _ask_harm(play: Play, name: str, monster: bool) -> Asking[tuple[int, Character | None, bool]]:
    """Damage rolled elsewhere, who dealt it, and whether by a spell. What is too small to matter comes back as 0."""
    form, party = Form(), [one for one in standing(play.campaign) if "VIT" in one.attributes]

    def read() -> tuple[int, Character | None, bool, str]:
        amount = form.number("damage", "Damage", 0, 0, MAX_RESOLVE)
        harm = form.pick("harm", "From", _HARMS)
        by = [None, *party][form.pick("by", "By", ["Someone else", *(one.name for one in party)])] if party else None
        if harm < 2:
            return amount, by, harm == 1, "How much, before armor?"
        if monster and by and rank(by, "big-game-hunter"):
            return amount, by, False, "Big Game Hunter: it counts, as a d4, or a d12 with the right gear or trick."
        return 0, by, False, "One fighter’s blows do nothing at this scale."

    def question() -> Question:
        amount, _, _, text = read()
        return Question(f"Damage to {name}", text, confirm="Deal it" if amount else "Leave it unharmed")

    yield from form.ask(question)
    play.name = f"damage to {name}"
    amount, by, spell, text = read()
    if not amount and form["damage"]:
        play.log(f"{name} is unharmed", text)
    return amount, by, spell


def take_damage(play: Play, band_id: str) -> Asking[None]:
    band = bands.able(play.campaign, band_id)
    if hold := fortifications.shelter(play.campaign, band):
        raise Refusal(f"{band.name} is behind the walls of {hold.name}, which must fall first.")
    amount, by, spell = yield from _ask_harm(play, band.name, band.monster)
    if amount:
        yield from suffer(play, band_id, amount, _pressing_alone(play, by, "WIL" if spell else "VIT") if by else None)


def damage_walls(play: Play, hold_id: str) -> Asking[None]:
    amount, _, _ = yield from _ask_harm(play, play.campaign.get(Stronghold, hold_id).name, monster=False)
    if amount:
        batter(play, hold_id, amount)
