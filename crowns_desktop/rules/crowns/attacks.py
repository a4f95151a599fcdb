"""Attacking the party's target, from the weapon in hand to its loss of DEF."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.rules import notation, questions, slots
from crowns_desktop.rules.crowns import checks, conditions, foes, gear, modifiers, mounts, weapons, wear
from crowns_desktop.rules.crowns.checks import Check, Retry
from crowns_desktop.rules.crowns.feats import gifted, rank
from crowns_desktop.rules.crowns.modifiers import Modifier, listed
from crowns_desktop.rules.crowns.state import end_effect, set_foe, set_table, table
from crowns_desktop.rules.crowns.terms import type_of
from crowns_desktop.rules.dice import save_succeeds
from crowns_desktop.rules.forms import Form
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Option

Manner = Literal["attack", "throw", "pommel", "riposte"]
_VERBS = {"attack": "attacks with", "throw": "throws", "pommel": "jabs with", "riposte": "ripostes with"}
_UNHOLY = "Unholy foe"
_FISTS = "d6"


@dataclass
class _Attack:
    play: Play
    attacker: Character
    manner: Manner
    weapon: Item | None = None
    ammunition: Item | None = None
    other_hand: Item | None = None
    form: Form = field(default_factory=Form)
    enhanced: list[str] = field(default_factory=list)
    impaired: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    rolled_twice: bool = False

    @property
    def reach(self) -> str:
        return "ranged" if self.ammunition else "thrown" if self.manner == "throw" else "melee"

    def has(self, power: str) -> bool:
        return any(gear.power_of(self.attacker, item) == power for item in (self.weapon, self.ammunition))

    def damage_die(self) -> tuple[str, str]:
        """What is rolled for damage, and why."""
        own = self.weapon.damage or _FISTS if self.weapon else _FISTS
        if self.enhanced and self.impaired:
            return own, f"{self.enhanced[0]} and {self.impaired[0]} cancel"
        if self.enhanced or self.impaired:
            return (
                ("d12", f"enhanced: {self.enhanced[0]}") if self.enhanced else ("d4", f"impaired: {self.impaired[0]}")
            )
        return own, ""

    def describe(self) -> Check:
        form, weapon = self.form, self.weapon
        foes.declare(self.play, form)
        impossible = self._weigh_situation()
        name = slots.title(self.play, weapon) if weapon else ""
        title = (
            f"{self.attacker.name} {_VERBS[self.manner]} {name}" if weapon else f"{self.attacker.name} attacks unarmed"
        )
        if weapon and self.reach != "melee":
            feet = weapons.range_of(self.attacker, weapon)
            if form.number("distance", f"Distance, of {feet} ft", 0, 0, 9999) > feet:
                impossible = f"Out of range: {name} reaches {feet} ft."
        die, why = self.damage_die()
        stakes = f"A hit does {die}{f' ({why})' if why else ''}."
        attribute = "COR" if self.reach == "melee" else "SEN"
        extra = list(self._to_hit())
        return Check(
            self.attacker.id,
            attribute,
            title,
            self.tags,
            extra,
            stakes,
            failure="A miss.",
            pause=True,
            impossible=impossible,
        )

    def _weigh_situation(self) -> str:
        """Gather the tags and what enhances or impairs. Returns why the attack cannot be made, if it cannot."""
        form, attacker, foe = self.form, self.attacker, table(self.play.campaign).foe
        melee = self.reach == "melee"
        self.tags = ["attack", self.reach, self.manner]
        prone = form.toggle("prone", "Foe prone", foe.prone)
        riding = mounts.mount_of(self.play.campaign, attacker) is not None
        on_foot = riding and not form.toggle("rider", "Foe mounted")
        if riding:
            large = rank(attacker, "lancer") == 1 and form.toggle("large", "Foe as large as the mount")
            self.tags += ["riding", *(["riding-down"] if on_foot and not large else [])]
        enhanced = {
            "the situation": form.toggle("enhanced", "Enhanced"),
            "exposed": foe.exposed,
            "a prone foe": prone and melee,
            "from the saddle": on_foot and melee,
            "angelic": self.has("angelic") and form.toggle(_UNHOLY, _UNHOLY),
            "alight": self.has("flameforged")
            and any(i and i.traits.get("alight") for i in (self.weapon, self.ammunition)),
        }
        huge = rank(attacker, "big-game-hunter") and form.toggle("huge", "Warband-scale monster")
        impaired = {
            "the situation": form.toggle("impaired", "Impaired"),
            "unarmed": self.weapon is None,
            "a prone foe": prone and not melee,
            "a jab": self.manner == "pommel",
            "a riposte": self.manner == "riposte" and attacker.attributes["COR"] < 15,
            "a huge foe": huge and not enhanced["the situation"],
        }
        self.enhanced, self.impaired = (
            [why for why, holds in causes.items() if holds] for causes in (enhanced, impaired)
        )
        polearm = self.weapon and type_of(self.weapon) == "polearm"
        return (
            "From the saddle, only a polearm reaches a prone foe." if riding and prone and melee and not polearm else ""
        )

    def _to_hit(self) -> Iterator[Modifier]:
        kind = type_of(self.weapon) if self.weapon else ""
        if kind in gear.SHOOTERS and gear.SHOOTERS[kind].to_hit:
            yield Modifier(kind, gear.SHOOTERS[kind].to_hit)
        if self.has("elven"):
            yield Modifier("elven", 2)
        cramped = kind == "polearm" and not rank(self.attacker, "close-grip")
        if cramped and self.form.toggle("indoors", "Indoors −2", table(self.play.campaign).indoors):
            yield Modifier("indoors", -2)

    def retries(self) -> list[Retry]:
        def second_weapon() -> None:
            self.rolled_twice = True

        ways = []
        if self.other_hand and not self.rolled_twice:
            ways.append(
                Retry(
                    Option("dual", "Try the other hand", "Dual wielding: it costs nothing", suggested=True),
                    second_weapon,
                )
            )
        if self.weapon and (weapon := self.play.item(self.weapon.id)).clear:
            option = Option("dot", f"Mark a dot on {slots.title(self.play, weapon)}", f"{weapon.clear} clear")
            ways.append(Retry(option, lambda: wear.overuse(self.play, self.attacker, weapon, "weapon-master")))
        return ways


def attack(play: Play, item_id: str, manner: Manner = "attack") -> Asking[None]:
    attacker, weapon, ammunition = weapons.make_ready(play, item_id)
    play.name = f"{attacker.name}’s {'attack' if manner == 'attack' else 'jab' if manner == 'pommel' else manner}"
    other = weapons.second_weapon(play.campaign, weapon) if manner == "attack" else None
    yield from _carry_through(_Attack(play, attacker, manner, weapon, ammunition, other))
    if type_of(weapon) == "crossbow":
        play.put(play.item(item_id).with_traits(unloaded=2))
    if manner == "throw":
        slots.lay(play, play.item(item_id), slots.ground_place(play.campaign))
        play.log(f"{slots.title(play, weapon)} lies on the ground")


def unarmed(play: Play, who: str) -> Asking[None]:
    attacker = gear.able(play, who)
    play.name = f"{attacker.name}’s attack"
    yield from _carry_through(_Attack(play, attacker, "attack"))


def _carry_through(blow: _Attack) -> Asking[None]:
    play, attacker, form = blow.play, blow.attacker, blow.form
    result = yield from checks.attempt(play, form, blow.describe, blow.retries)
    foes.take_from(play, form)
    set_foe(play, prone=bool(form["prone"]))
    if "indoors" in form.values:
        set_table(play, indoors=bool(form["indoors"]))
    end_effect(play, attacker.id, "Invisible")
    for item in filter(None, (blow.ammunition or blow.weapon, blow.other_hand if blow.rolled_twice else None)):
        wear.use(play, item)
    if not result.succeeded:
        return
    if result.natural_one:
        blow.enhanced.insert(0, "a natural 1")
    if blow.other_hand:
        yield from _use_both_hands(blow, blow.other_hand, result)
    set_foe(play, exposed=False)
    damage = yield from _roll_damage(blow)
    wound = yield from foes.hit(play, attacker.id, damage, form)
    if wound.critical:
        yield from _after_critical(blow, damage, wound)
    if wound.defeated and blow.manner == "pommel" and gifted(attacker, "COR"):
        play.log(f"{attacker.name} has the quick action back", "Pommel Strike")


def _use_both_hands(blow: _Attack, other: Item, result: checks.Result) -> Asking[None]:
    play, weapon = blow.play, blow.weapon
    if rank(blow.attacker, "dual-wielder") > 1 and len(result.faces) == 1 and not blow.enhanced:
        face = yield from questions.die(
            "The other hand", 20, f"On {result.target} or less both hit, and it is enhanced."
        )
        if both := save_succeeds(face, result.target):
            blow.enhanced.append("both hands hit")
        play.log("The other hand", "Hits too." if both else "Misses.", (face,))
        wear.use(play, other)
    if weapon and (weapon.damage, gear.make_of(weapon)) != (other.damage, gear.make_of(other)):
        options = (
            Option(one.id, slots.title(play, one), one.damage, one.art, one is weapon) for one in (weapon, other)
        )
        if (yield from questions.choose("Which weapon lands?", options)) == other.id:
            was_enhanced, blow.weapon = (
                [why for why in blow.enhanced if why in ("a natural 1", "both hands hit")],
                other,
            )
            blow.describe()
            blow.enhanced += was_enhanced
            wear.use(play, other)


def _roll_damage(blow: _Attack) -> Asking[int]:
    play, attacker = blow.play, blow.attacker
    die, why = blow.damage_die()
    tags = ["damage", *(f"{tag}-damage" for tag in blow.tags)]
    bonuses = checks.switched_on(blow.form, modifiers.from_feats(play.campaign, attacker, tags))
    working = f"{die}{f' ({why})' if why else ''}{listed(bonuses)}"
    total, faces = yield from notation.roll_total("Damage", die, f"{working}.")
    if blow.other_hand and rank(attacker, "dual-wielder"):
        second, more = yield from notation.roll_total("Damage again", die, "Dual-Wielder: the better roll counts.")
        total, faces = max(total, second), (*faces, *more)
    total = max(0, total + sum(bonus.amount for bonus in bonuses))
    silver = " It counts as silver." if blow.has("faerie") or blow.has("silver") else ""
    play.log(f"{attacker.name} hits for {total}", f"{working}.{silver}", faces)
    return total


def _after_critical(blow: _Attack, damage: int, wound: foes.Blow) -> Asking[None]:
    play, attacker = blow.play, blow.attacker
    if blow.has("vampiric"):
        play.log(
            f"{attacker.name} drinks in {wound.excess} resolve", conditions.restore(play, attacker.id, wound.excess)
        )
    if wound.defeated:
        return
    armor = table(play.campaign).foe.armor
    if armor and blow.weapon and blow.reach == "melee" and rank(attacker, "shieldbreaker"):
        set_foe(play, armor=armor - 1)
        play.log(f"The foe’s armor falls to {armor - 1}", "Shieldbreaker")
    if blow.has("vorpal") and not (
        yield from checks.foe_saves(play, "The foe rallies", "Vorpal: if it fails, the damage is doubled.")
    ):
        yield from foes.hit(play, attacker.id, damage + table(play.campaign).foe.armor - armor, blow.form)
