"""A warband's attack: on another, on walls, or on one person."""

from dataclasses import dataclass, field

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice import d20, notation
from crowns_desktop.engine.dice.d20 import RollUnder
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.modifiers.terms import Term, listed
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import checks, roles
from crowns_desktop.systems.crowns.character.checks import Check, Result
from crowns_desktop.systems.crowns.combat import damage, enhance_impair, fight
from crowns_desktop.systems.crowns.combat.records import Foe
from crowns_desktop.systems.crowns.referee.warbands import bands, equipment, fortifications, warband_damage
from crowns_desktop.systems.crowns.referee.warbands.records import Stronghold, Warband, WarbandWeapon
from crowns_desktop.systems.crowns.state import is_down

Target = Warband | Stronghold | Foe | Character | None
"""None is a lone creature that the referee keeps track of."""


def foes_in_the_open(campaign: Campaign, band: Warband) -> list[Warband]:
    """Those of the other side first. The referee's may fight each other."""
    others = (one for one in campaign.in_order(Warband) if one.id != band.id and not (one.ours and band.ours))
    found = (one for one in others if one.state == "ready" and not fortifications.shelter(campaign, one))
    return sorted(found, key=lambda one: (one.id != band.taunted_by, one.ours == band.ours))


def _targets(campaign: Campaign, band: Warband) -> list[Target]:
    holds = [hold for hold in campaign.in_order(Stronghold) if hold.outermost and hold.id != band.stronghold]
    large: list[Warband | Stronghold] = [*foes_in_the_open(campaign, band), *holds]
    large = sorted((one for one in large if not (one.ours and band.ours)), key=lambda one: one.ours == band.ours)
    return [*large, *(fight.in_sight(campaign) if band.ours else campaign.party()), None]


def _is_small(target: Target) -> bool:
    if isinstance(target, Foe):
        return "warband scale" not in target.traits
    return not isinstance(target, Warband | Stronghold)


@dataclass
class _Assault:
    """Reads the situation from its form, declaring a control for each part of it."""

    play: Play
    band: Warband
    arms: list[WarbandWeapon]
    targets: list[Target]
    form: Form = field(default_factory=Form)
    lucky: bool = False

    @property
    def target(self) -> Target:
        return self.targets[self.form["target"]]

    @property
    def arm(self) -> WarbandWeapon:
        return self.arms[self.form["arm"]]

    def warlord(self) -> list[Term]:
        return bands.warlord(bands.commander(self.play.campaign, self.band))

    def odds(self) -> tuple[int, str]:
        extra = [Term(self.arm.name.lower(), self.arm.to_hit), Term("situation", self.form["modifier"])]
        return bands.odds(self.play.campaign, self.band, [*extra, *self.warlord()])

    def question(self) -> Question:
        form, band = self.form, self.band
        form.pick("target", "Target", [one.name if one else "A lone foe" for one in self.targets])
        if len(self.arms) > 1:
            usual = self.arms.index(band.arm) if band.arm in self.arms else 0
            form.pick("arm", "With", [f"{arm.name} {arm.damage}" for arm in self.arms], usual)
        form.toggle("enhanced", "Enhanced")
        form.toggle("impaired", "Impaired")
        d20.modifier(form)
        (die, why), (target, working) = self.damage_die(), self.odds()
        quick = "A quick action. " if _is_small(self.target) else ""
        stakes = f"{quick}A hit does {die}{why}{'' if band.ours else ', and a miss half'}."
        return RollUnder(target).question(f"{band.name} attacks", f"{stakes} {working}.", pause=True)

    def enhanced_by(self) -> str:
        band, target, melee = self.band, self.target, not self.arm.ranged
        foe = target if isinstance(target, Warband | Foe) else None
        on_foot = isinstance(target, Warband) and not (target.mounted or target.monster)
        causes = {
            "a natural 1": self.lucky,
            "a small target": _is_small(target),
            "siege gear": band.siege and isinstance(target, Stronghold),
            "an exposed foe": foe and foe.exposed,
            "a prone foe": foe and foe.prone and melee,
            "a charge": band.mounted and melee and on_foot,
            "the situation": self.form["enhanced"],
        }
        return enhance_impair.first_cause(causes)

    def impaired_by(self) -> str:
        band, target = self.band, self.target
        causes = {
            "hindered": band.hindered,
            "taunted": band.taunted_by and band.taunted_by != (target and target.id),
            "a prone foe": isinstance(target, Warband | Foe) and target.prone and self.arm.ranged,
            "the situation": self.form["impaired"],
        }
        return enhance_impair.first_cause(causes)

    def damage_die(self) -> tuple[str, str]:
        return enhance_impair.die_and_why(self.arm.damage, self.enhanced_by(), self.impaired_by())


def attack(play: Play, band_id: str) -> Asking[None]:
    band = bands.able(play.campaign, band_id)
    if not (arms := [arm for arm in band.arms if not (arm.reloads and band.unloaded)]):
        raise Refusal(f"{band.name} must reload first.")
    blow = _Assault(play, band, arms, _targets(play.campaign, band))
    (face,) = questions.faces_of((yield from blow.form.ask(blow.question)))
    target, arm = blow.target, blow.arm
    play.name = f"{band.name}’s attack"
    hit = checks.judge(play, f"{band.name} attacks {target.name if target else 'a lone foe'}", face, *blow.odds())
    blow.lucky = band.ours and hit.natural_one
    unloaded = band.unloaded or arm.reloads
    play.put(replace(band, wielding=arm.name, hidden=False, hindered=False, taunted_by=None, unloaded=unloaded))
    if isinstance(target, Stronghold):
        play.put(replace(target, attacked=True))
    if isinstance(target, Warband | Foe) and hit.succeeded:
        play.put(replace(target, exposed=False))
    if band.ours and not hit.succeeded:
        return
    defense = yield from _defend(blow)
    if defense.succeeded and not hit.succeeded:
        play.log("No harm done", "A miss, and defended.")
        return
    yield from _land(blow, (yield from _roll_damage(blow, defense, hit)))


def _defend(blow: _Assault) -> Asking[Result]:
    play, target, stakes = blow.play, blow.target, "Success halves a hit, and stops a miss."
    if not blow.enhanced_by() or blow.impaired_by():
        if isinstance(target, Warband) and target.ours:
            return (yield from bands.save(play, target, f"{target.name} defends", stakes, equipment.guards(target)))
        if isinstance(target, Character) and not is_down(target) and not roles.is_animal(target):
            check = Check(target.id, "SEN", f"{target.name} defends", ("defend",), stakes=stakes)
            return (yield from checks.save(play, check))
    return Result(False, 0, ())


def _roll_damage(blow: _Assault, defense: Result, hit: Result) -> Asking[int]:
    die, why = ("d4", " (impaired: a natural 1)") if defense.natural_one else blow.damage_die()
    halved, bonuses = defense.succeeded or not hit.succeeded, blow.warlord()
    working = f"{die}{why}{listed(bonuses)}{', halved' if halved else ''}."
    total, faces = yield from notation.roll_amount("Damage", die, working)
    total = max(0, total + sum(bonus.amount for bonus in bonuses)) // (2 if halved else 1)
    blow.play.log(f"{blow.band.name} deals {total} damage", working, faces)
    return total


def _land(blow: _Assault, amount: int) -> Asking[None]:
    play, band, target = blow.play, blow.band, blow.target
    if isinstance(target, Warband):
        yield from warband_damage.suffer(
            play, target.id, amount, warband_damage.pressing(play, band), blow.arm.piercing
        )
    elif isinstance(target, Stronghold):
        warband_damage.batter(play, target.id, amount)
    elif isinstance(target, Foe):
        yield from warband_damage.strike_foe(play, play.campaign.get(Warband, band.id), target.id, amount)
    elif target:
        yield from damage.suffer(
            play,
            target.id,
            amount,
            Form(),
            damage.DamageKind(piercing=blow.arm.piercing, element=blow.arm.element, morale=band.morale),
        )


def reload(play: Play, band_id: str) -> None:
    band = play.put(replace(play.campaign.get(Warband, band_id), unloaded=False))
    play.name = f"reload {band.name}"
    play.log(f"{band.name} reloads", "It takes both main actions.")
