"""The optional rule of zombie infection. The log never tells how the secret save went."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.d20 import RollUnder
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import conditions, modifiers
from crowns_desktop.systems.crowns.referee.encounter.records import Infection, OptionalRule

_RULE = "zombie-infection"


def in_play(campaign: Campaign) -> bool:
    return _RULE in campaign.table(OptionalRule)


def switch(play: Play, on: bool) -> None:
    play.name = f"play {'with' if on else 'without'} zombie infection"
    if on:
        play.put(OptionalRule(id=_RULE))
    elif in_play(play.campaign):
        play.remove(OptionalRule(id=_RULE))


def bite(play: Play, who: str) -> Asking[None]:
    """The d6 is rolled with the save, so that asking for it gives nothing away."""
    yield from conditions.inflict(play, who, "panic")
    victim = play.character(who)
    helps = (one.amount for one in modifiers.on_save(play.campaign, victim, "VIT", ()) if not one.when)
    target = victim.attributes["VIT"] + sum(helps)
    text = f"For the referee alone. The VIT save needs {RollUnder(target).needs}. If it fails, they turn in d6+1 days."
    save, days = yield from questions.roll(f"{victim.name} is bitten", (20, 6), text, whose=REFEREE)
    play.log(f"{victim.name} is bitten", "The referee rolls in secret.")
    if not RollUnder(target).succeeds(save) and all(one.character != who for one in play.campaign.in_order(Infection)):
        play.add(Infection, character=who, days=days + 1)


def is_debilitating(infection: Infection) -> bool:
    return 2 * infection.passed >= infection.days


def day_ends(play: Play) -> Asking[None]:
    for before in play.campaign.in_order(Infection):
        victim = play.character(before.character)
        if victim.status != "active" or victim.absent:
            continue
        now = play.put(replace(before, passed=min(before.days, before.passed + 1)))
        if now.passed == now.days:
            yield from _turn(play, now)
        elif is_debilitating(now) and not is_debilitating(before):
            play.notify(f"{victim.name} sickens", "The bite can no longer be hidden.")
            yield from conditions.inflict(play, victim.id, "exhausted")


def _turn(play: Play, infection: Infection) -> Asking[None]:
    victim = play.character(infection.character)
    text = f"The infection has run its {infection.days} days."
    turns = yield from questions.agree(
        f"{victim.name} is turning", text, "They rise as a zombie", "A cure came in time", costs=True
    )
    play.remove(infection)
    if turns:
        play.put(replace(victim, status="dead"))
        play.notify(f"{victim.name} is lost", "A zombie rises.")
    else:
        play.log(f"{victim.name} is cured")
