"""An attack before its dice: what helps it to hit, and what enhances or impairs it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.modifiers.terms import Term, certain, listed
from crowns_desktop.engine.play import Play
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.modifier import DAMAGE
from crowns_desktop.systems.crowns.character import modifiers, mounts, situations
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.character.modifiers import reaches
from crowns_desktop.systems.crowns.combat import enhance_impair, fight, foe_traits, foes, weapons
from crowns_desktop.systems.crowns.combat.records import Foe, Trait
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.state import campaign_state
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.traits import traits_of

AttackKind = Literal["attack", "throw", "pommel", "riposte"]
_VERBS = {"attack": "attacks with", "throw": "throws", "pommel": "jabs with", "riposte": "ripostes with"}
_FISTS = "d6"
_FULL_RIPOSTE = 15


@dataclass
class Attack:
    """Reads the situation from its form, declaring a control for each part of it that can matter."""

    play: Play
    attacker: Character
    manner: AttackKind
    weapon: Item | None = None
    ammunition: Item | None = None
    other_hand: Item | None = None
    form: Form = field(default_factory=Form)
    luck: str = ""
    """How the roll to hit enhanced it, if it did."""
    rolled_twice: bool = False
    foe: Foe | None = None
    """The target, as the form last had it, if any foe is in sight."""

    @property
    def traits(self) -> tuple[Trait, ...]:
        return self.foe.traits if self.foe else ()

    @property
    def reach(self) -> str:
        return "ranged" if self.ammunition else "thrown" if self.manner == "throw" else "melee"

    @property
    def kind(self) -> str:
        return type_of(self.weapon) if self.weapon else "unarmed"

    @property
    def riding(self) -> bool:
        return mounts.mount_of(self.play.campaign, self.attacker) is not None

    @property
    def using(self) -> list[str]:
        return [item.id for item in (self.weapon, self.ammunition) if item]

    def on_damage(self) -> list[Term]:
        tags = [DAMAGE, *(f"{tag}-damage" for tag in self.tags())]
        return list(modifiers.on_any(self.play.campaign, self.attacker, tags, self.using))

    def has(self, power: str) -> bool:
        return any(gear.power_of(self.attacker, item) == power for item in (self.weapon, self.ammunition))

    @property
    def enchanted(self) -> bool:
        held = (item for item in (self.weapon, self.ammunition) if item)
        return bool(self.form["magic"]) or any(
            gear.is_magic(item) and gear.power_of(self.attacker, item) for item in held
        )

    def futility(self) -> str:
        """Why a hit would do nothing, if so."""
        large = self.form["potent"] or self.form["huge"]
        return foes.proof_against(self.foe, bool(large), self.enchanted or self.has("silver")) if self.foe else ""

    def tags(self) -> list[str]:
        tags = ["attack", self.manner, self.reach if self.weapon else "unarmed"]
        if self.riding:
            tags += ["riding", *([] if self.form["rider"] or self.form["large"] else ["riding-down"])]
        return tags

    def describe(self) -> Check:
        self.foe = foes.declare(self.play, self.form)
        self._declare()
        self._declare_traits()
        die, why = self.damage_die()
        doing = f"{_VERBS[self.manner]} {title(self.play, self.weapon)}" if self.weapon else "attacks unarmed"
        standing = f"{self.foe.name}: {foe_traits.numbers(self.foe)}. " if self.foe else ""
        return Check(
            self.attacker.id,
            "COR" if self.reach == "melee" else "SEN",
            f"{self.attacker.name} {doing}",
            self.tags(),
            list(self._to_hit()),
            f"{standing}{self.futility() or f'A hit does {die}{why}{listed(certain(self.on_damage()))}.'}",
            failure="A miss.",
            pause=True,
            impossible=self._obstacle(),
            using=self.using,
        )

    def _declare(self) -> None:
        form, attacker, foe, campaign = self.form, self.attacker, self.foe, self.play.campaign
        form.toggle("prone", "Foe prone", bool(foe and foe.prone))
        if foe and foe.exposed:
            form.toggle("exposed", "Foe exposed", True)
        if self.riding:
            form.toggle("rider", "Foe mounted", "mounted" in self.traits)
            if rank(attacker, "lancer") == 1:
                form.toggle("large", "Foe as large as the mount", "warband scale" in self.traits)
        if self.has("angelic") or gear.power_of(attacker, self.other_hand) == "angelic":
            form.toggle(situations.UNHOLY, situations.label(situations.UNHOLY))
        if rank(attacker, "big-game-hunter") and (not foe or "warband scale" in self.traits):
            form.toggle("huge", "Warband-scale monster", bool(foe))
        form.toggle("enhanced", "Enhanced")
        form.toggle("impaired", "Impaired")
        if self.kind == "polearm" and not rank(attacker, "close-grip"):
            now = fight.current(campaign)
            form.toggle("indoors", "Indoors −2", now.dungeon if now else campaign_state(campaign).indoors)
        if self.weapon and self.reach != "melee":
            form.number("distance", f"Distance, of {weapons.range_of(campaign, attacker, self.weapon)} ft", 0, 0, 9999)

    def _declare_traits(self) -> None:
        """What the referee may rule that this attack counts as, where the foe makes it matter."""
        form, has = self.form, self.traits
        if "warband scale" in has and not form["huge"]:
            form.toggle("potent", "Large-scale harm")
        if "silver or magic" in has or "resists weapons" in has:
            form.toggle("magic", "Counts as magic", self.enchanted)
        if "flammable" in has:
            form.toggle("fire", "With fire")

    def _obstacle(self) -> str:
        if self.weapon and self.form["distance"] > (
            feet := weapons.range_of(self.play.campaign, self.attacker, self.weapon)
        ):
            return f"Out of range: {title(self.play, self.weapon)} reaches {feet} ft."
        if self.riding and self.form["prone"] and self.reach == "melee" and self.kind != "polearm":
            return "From the saddle, only a polearm reaches a prone foe."
        return ""

    def _to_hit(self) -> Iterator[Term]:
        if (shooter := gear.SHOOTERS.get(self.kind)) and shooter.to_hit:
            yield Term(self.kind, shooter.to_hit)
        if self.has("elven"):
            yield Term("elven", 2)
        if self.form["indoors"]:
            yield Term("indoors", -2)

    def enhanced_by(self) -> str:
        form, melee = self.form, self.reach == "melee"
        alight = any(item and traits_of(item).alight for item in (self.weapon, self.ammunition))
        causes = {
            self.luck: self.luck,
            "the situation": form["enhanced"],
            "an exposed foe": form["exposed"],
            "a prone foe": form["prone"] and melee,
            "the saddle": self.riding and melee and not form["rider"],
            "angelic": self.has("angelic") and form[situations.UNHOLY],
            "flame": self.has("flameforged") and alight,
            "fire": form["fire"],
        }
        return enhance_impair.first_cause(causes)

    def _impaired_by(self) -> str:
        form = self.form
        causes = {
            "the situation": form["impaired"],
            "bare hands": self.weapon is None,
            "a prone foe": form["prone"] and self.reach != "melee",
            "a jab": self.manner == "pommel",
            "a riposte": self.manner == "riposte"
            and not reaches(self.play.campaign, self.attacker, "COR", _FULL_RIPOSTE),
            "a huge foe": form["huge"] and not form["enhanced"],
            "a swarm": "swarm" in self.traits,
            "no magic": "resists weapons" in self.traits and not self.enchanted,
            "webs": "webbed" in fight.plights(self.play.campaign, self.attacker.id),
        }
        return enhance_impair.first_cause(causes)

    def damage_die(self) -> tuple[str, str]:
        own = (self.weapon.damage if self.weapon else "") or _FISTS
        return enhance_impair.die_and_why(own, self.enhanced_by(), self._impaired_by())
