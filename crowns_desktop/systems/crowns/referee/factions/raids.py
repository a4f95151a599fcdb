"""A faction's warband actions: attacking and scheming."""

from dataclasses import dataclass, field
from itertools import product

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.dice import Faces
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_SCORE, replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.referee.factions import goals, possessions, spying, turn_order
from crowns_desktop.systems.crowns.referee.factions.records import (
    PIRATICAL,
    RESILIENT,
    SCHEMING,
    ZEALOUS,
    Asset,
    Faction,
    Goal,
)
from crowns_desktop.systems.crowns.referee.factions.spying import RollPreview

_STEAL = "steal"


def _use_warband(play: Play, doing: str) -> Faction:
    faction, progress = turn_order.acting(play.campaign)
    if not turn_order.actions_left(play.campaign, progress):
        raise Refusal(f"{faction.name} has no warband left to act.")
    play.name = f"{faction.name}’s {doing}"
    turn_order.put(play, replace(progress, acted=min(MAX_SCORE, progress.acted + 1)))
    return faction


def scheme_needs(faction: Faction) -> int:
    return 3 if SCHEMING in faction.tags else 4


def scheme(play: Play) -> Asking[None]:
    faction = _use_warband(play, "scheme")
    needs = scheme_needs(faction)
    text = f"{needs}–6 gains a resource: {round(100 * (7 - needs) / 6)}%."
    face = yield from spying.die(play, faction, f"{faction.name} schemes", 6, text, needs)
    possessions.gain(play, faction.id, face >= needs)
    play.log(f"{faction.name} schemes", "It gains a resource." if face >= needs else "Nothing comes of it.", (face,))


def goals_against(campaign: Campaign, attacker: Faction, defender: Faction) -> list[Goal]:
    held = {asset.id for asset in possessions.assets(campaign, defender.id)}
    return [goal for goal in goals.live(campaign, attacker.id, True) if goal.target in held]


def victims(campaign: Campaign, attacker: Faction) -> list[Faction]:
    """Those with something to lose: a goal's target first, and then the richest."""
    others = (one for one in campaign.in_order(Faction) if one.id != attacker.id)
    worth = (one for one in others if one.resources or goals_against(campaign, attacker, one))
    return sorted(worth, key=lambda one: (not goals_against(campaign, attacker, one), -one.resources))


@dataclass
class _Clash:
    """Reads the two sides' bonuses from its form."""

    campaign: Campaign
    attacker: Faction
    defender: Faction
    eager: bool
    """Each side starts with one military asset thrown in."""
    form: Form = field(default_factory=Form)

    def committed(self) -> list[tuple[Asset, bool]]:
        """Each military asset thrown in, and whether it is on the attacker's side."""
        found = []
        for side in (self.attacker, self.defender):
            for at, asset in enumerate(possessions.ready(self.campaign, side.id, "military")):
                label = f"{'Attack' if side is self.attacker else 'Defend'} with: {asset.name}"
                if self.form.toggle(asset.id, label, self.eager and not at):
                    found.append((asset, side is self.attacker))
        for other in self.campaign.in_order(Faction):
            held = possessions.ready(self.campaign, other.id, "military")
            could = held and other.id not in (self.attacker.id, self.defender.id)
            if could and (joins := self.form.pick(other.id, other.name, ("Stays out", "Attacks", "Defends"))):
                found.append((held[0], joins == 1))
        return found

    def stealing(self) -> bool:
        if PIRATICAL not in self.attacker.tags or not self.defender.resources:
            return False
        return self.form.toggle(
            _STEAL, "Declare a theft +1", not goals_against(self.campaign, self.attacker, self.defender)
        )

    def bonuses(self) -> tuple[int, int]:
        attack, defense = int(self.stealing()), 0
        for asset, attacking in self.committed():
            if attacking:
                attack += 1
            else:
                defense += 2 if RESILIENT in self.defender.tags and asset.faction == self.defender.id else 1
        return attack, defense

    def question(self) -> Question:
        attack, defense = self.bonuses()
        wins = sum(ours + attack >= theirs + defense for ours, theirs in product(range(6), repeat=2))
        sums = " against ".join(f"d6 + {bonus}" if bonus else "d6" for bonus in (attack, defense))
        text = f"{sums}, the attacker’s die first. The attacker takes ties, and wins {round(100 * wins / 36)}%."
        return Question(
            f"{self.attacker.name} attacks {self.defender.name}",
            text,
            (6, 6),
            pause=bool(self.form.values),
            whose=REFEREE,
        )

    def read(self, faces: Faces) -> RollPreview:
        attack, defense = (face + bonus for face, bonus in zip(faces, self.bonuses(), strict=True))
        won = attack >= defense
        text = f"{attack} against {defense}: the attack {'succeeds' if won else 'is beaten off'}."
        winners_die = 0 if won else 1
        luckier = faces[winners_die] - 1 > 6 - faces[1 - winners_die]
        return RollPreview(
            text, (self.defender if won else self.attacker).id, winners_die if luckier else 1 - winners_die
        )


def attack(play: Play, eager: bool = False) -> Asking[None]:
    attacker = _use_warband(play, "attack")
    campaign = play.campaign
    if not (found := victims(campaign, attacker)):
        raise Refusal(f"{attacker.name} has no goal against anyone, and nobody has a resource to steal.")
    options = (Option(one.id, one.name, _at_stake(campaign, attacker, one), suggested=one is found[0]) for one in found)
    defender = campaign.get(Faction, (yield from questions.choose_one(f"Whom does {attacker.name} attack?", options)))
    clash = _Clash(campaign, attacker, defender, eager)
    faces = questions.faces_of((yield from clash.form.ask(clash.question)))
    used = [asset for asset, _ in clash.committed()]
    for asset in used:
        possessions.exhaust(play, asset)
    faces = yield from spying.offer_rerolls(play, faces, 6, ("the attack", "the defense"), clash.read)
    reading = clash.read(faces)
    spent = f" Exhausted: {', '.join(asset.name for asset in used)}." if used else ""
    play.log(f"{attacker.name} attacks {defender.name}", f"{reading.text}{spent}", faces)
    if reading.loser == defender.id:
        yield from _take_prize(play, attacker, defender, clash.stealing())


def _at_stake(campaign: Campaign, attacker: Faction, defender: Faction) -> str:
    aims = [goals.title(campaign, goal) for goal in goals_against(campaign, attacker, defender)]
    return " · ".join([*aims, counted(defender.resources, "resource")])


def _take_prize(play: Play, attacker: Faction, defender: Faction, stealing: bool) -> Asking[None]:
    aims = [] if stealing else goals_against(play.campaign, attacker, defender)
    options = [
        Option(goal.id, goals.title(play.campaign, goal), f"{goal.marked} of 3 dots marked", suggested=goal is aims[0])
        for goal in aims
    ]
    if defender.resources:
        options.append(
            Option(_STEAL, "Steal a resource", f"{defender.name} has {defender.resources}", suggested=not aims)
        )
    if (key := (yield from questions.choose_one("What does the victory win?", options))) == _STEAL:
        possessions.gain(play, defender.id, -1)
        possessions.gain(play, attacker.id, 1)
        play.log(f"{attacker.name} steals a resource", f"From {defender.name}.")
        return
    goal, count = play.campaign.get(Goal, key), 1
    if goal.kind == "destroy" and ZEALOUS in attacker.tags and goal.marked < 2:
        count = yield from spying.die(play, attacker, "Zealous", 2, "It marks that many dots.", 2)
    play.log(f"{attacker.name} marks {counted(count, 'dot')}", f"{goals.title(play.campaign, goal)}.")
    yield from goals.mark(play, key, goal.marked + count)
