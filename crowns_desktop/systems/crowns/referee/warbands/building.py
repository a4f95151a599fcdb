"""Founding strongholds, and setting people to build and repair their walls."""

from collections.abc import Iterator
from dataclasses import dataclass

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.dice import name_dice
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.naming import next_in_series
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.character.modifiers import reaches
from crowns_desktop.systems.crowns.referee.warbands import bands, fortifications
from crowns_desktop.systems.crowns.referee.warbands.fortifications import WALL_SPECS
from crowns_desktop.systems.crowns.referee.warbands.records import WALLS, Fortification, Stronghold, Wall

_STATES = ("To be built", "Standing", "An ancient ruin")


@dataclass(frozen=True)
class _Design:
    kind: Wall
    days: int
    resolve: int = 0
    """A Carpenter's, who needs no dice."""
    tower: bool = False
    by: str = ""

    @property
    def cost(self) -> int:
        return WALL_SPECS[self.kind].cost * (3 if self.tower else 1)

    def option(self, key: str, to_build: bool, priced: bool) -> Option:
        plan = WALL_SPECS[self.kind]
        resolve = self.resolve * (2 if self.tower else 1) or name_dice((6,) * plan.dice)
        facts = [f"{resolve} resolve"]
        if to_build:
            facts.append(counted(self.days, "day"))
        if priced:
            facts.append(f"{self.cost:,}c")
        label = f"{plan.name}{' and tower' if self.tower else ''}{f', by {self.by}' if self.by else ''}"
        return Option(key, label, " · ".join(facts), self.kind, suggested=True, costs=priced)


def _designs(campaign: Campaign, with_carpenters: bool) -> Iterator[_Design]:
    carpenters = [one for one in campaign.party() if rank(one, "carpenter") and with_carpenters]
    if carpenters:
        yield from (_Design("barricade", days, 3 * days, by=carpenters[0].name) for days in (2, 1))
    if deft := next((one.name for one in carpenters if reaches(campaign, one, "COR")), ""):
        yield _Design("lumber-walls", 10, 12, by=deft)
        yield _Design("lumber-walls", 5, 6, by=deft)
        yield _Design("lumber-walls", 10, 12, tower=True, by=deft)
    yield from (_Design(kind, fortifications.days_for(campaign, kind)) for kind in WALLS)


def found(play: Play, ours: bool) -> Asking[None]:
    taken = [hold.name for hold in play.campaign.in_order(Stronghold) if hold.ours == ours]
    stem = "Our stronghold" if ours else "Enemy stronghold"
    name = next_in_series(stem, taken) if taken else stem
    yield from build(play, play.add(Stronghold, name=name, ours=ours).id)
    play.name = "add a stronghold"


def build(play: Play, hold_id: str) -> Asking[None]:
    hold, form = play.campaign.get(Stronghold, hold_id), Form()
    built = {layer.kind for layer in hold.layers}
    if len(built) == len(WALLS):
        raise Refusal(f"{hold.name} has one of each kind of wall. Each can still take a tower.")

    def on_offer() -> list[_Design]:
        to_build = form.pick("state", "It is", _STATES, 0 if hold.ours else 1) == 0
        return [one for one in _designs(play.campaign, to_build and hold.ours) if one.kind not in built]

    def question() -> Question:
        designs, to_build = on_offer(), form["state"] == 0
        options = (one.option(str(at), to_build, to_build and hold.ours) for at, one in enumerate(designs))
        return Question(f"Fortify {hold.name}", "One of each kind at most.", options=tuple(options))

    key = int(str((yield from form.ask(question))))
    design, state = on_offer()[key], form["state"]
    plan, paid, faces = WALL_SPECS[design.kind], "", tuple[int, ...]()
    play.name = f"fortify {hold.name}"
    if state == 0 and hold.ours:
        paid = yield from bands.charge(play, design.cost, f"Building the {plan.name.lower()}")
    if not design.resolve:
        faces = yield from questions.roll(f"{plan.name}: resolve", (6,) * plan.dice)
    most = design.resolve or sum(faces)
    layer = Fortification(
        kind=design.kind, resolve=most if state < 2 else 0, maximum=most, days_left=design.days if state == 0 else 0
    )
    fortifications.put_fortification(
        play, hold_id, layer := fortifications.with_tower(layer) if design.tower else layer
    )
    when = (f" Ready in {counted(design.days, 'day')}.", "", " It lies in ruins.")[state]
    play.log(f"{plan.name} for {hold.name}", f"Resolve {layer.maximum}.{when} {paid}".strip(), faces)


def add_tower(play: Play, hold_id: str, kind: Wall) -> Asking[None]:
    hold, layer = fortifications.fortification_of(play.campaign, hold_id, kind)
    if layer.tower or layer.tower_days:
        raise Refusal("That wall has its tower.")
    cost, days = 2 * WALL_SPECS[kind].cost, max(1, -(-fortifications.days_for(play.campaign, kind) // 2))
    options = (
        Option(
            "build",
            "Build it",
            f"{counted(days, 'day')} · {cost:,}c" if hold.ours else counted(days, "day"),
            "tower",
            suggested=hold.ours,
            costs=hold.ours,
        ),
        Option("stands", "It stands already", suggested=not hold.ours),
    )
    title = f"A tower for {fortifications.called(hold, kind)}"
    how = yield from questions.choose(title, options, f"Resolve doubles to {fortifications.with_tower(layer).maximum}.")
    play.name = f"add a tower to {hold.name}"
    if how == "stands":
        fortifications.put_fortification(play, hold_id, fortifications.with_tower(layer))
        return
    paid = (yield from bands.charge(play, cost, "The tower")) if hold.ours else ""
    fortifications.put_fortification(play, hold_id, replace(layer, tower_days=days))
    play.log(title, f"It takes {counted(days, 'day')}. {paid}".strip())


def repair(play: Play, hold_id: str, kind: Wall) -> Asking[None]:
    hold, layer = fortifications.fortification_of(play.campaign, hold_id, kind)
    if (days := layer.maximum - layer.resolve) <= 0:
        raise Refusal("That wall is whole.")
    needed = -(-layer.maximum // 2)
    hired = max(0, needed - sum(one.role == "laborer" for one in play.campaign.party()))
    cost = hired * days * roles.roles()["laborer"].wage if hold.ours else 0
    options = (
        [Option("hire", f"Hire {counted(hired, 'laborer')}: {cost:,}c", suggested=True, costs=True)] if cost else []
    )
    options.append(Option("laborers", "Laborers are at hand", "Nothing more to pay", suggested=not cost))
    if fortifications.garrison(play.campaign, hold):
        options.insert(0, Option("garrison", "The garrison", "Free, on days without an attack", suggested=True))
    text = f"It takes {counted(needed, 'laborer')} and {counted(days, 'day')}, at 1 resolve a day."
    who = yield from questions.choose(f"Repair {fortifications.called(hold, kind)}", options, text)
    play.name = f"repair {hold.name}"
    paid = (yield from bands.charge(play, cost, "Hiring the laborers")) if who == "hire" else ""
    fortifications.put_fortification(
        play, hold_id, replace(layer, repairers="garrison" if who == "garrison" else "laborers")
    )
    play.log(f"Repairs begin on {fortifications.called(hold, kind)}", f"{text} {paid}".strip())


def set_fortification(play: Play, hold_id: str, kind: Wall, field: str, value: object) -> None:
    hold, layer = fortifications.fortification_of(play.campaign, hold_id, kind)
    play.name = f"change {fortifications.called(hold, kind)}"
    changed = layer.with_fields({field: value})
    if layer.tower_days and not changed.tower_days:
        changed = fortifications.with_tower(changed)
    fortifications.put_fortification(play, hold_id, replace(changed, resolve=min(changed.resolve, changed.maximum)))


def pull_down(play: Play, hold_id: str, kind: Wall) -> None:
    hold, layer = fortifications.fortification_of(play.campaign, hold_id, kind)
    play.name = f"remove {fortifications.called(hold, kind)}"
    play.put(replace(hold, layers=tuple(one for one in hold.layers if one is not layer)))
