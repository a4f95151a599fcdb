"""The party's target: typed once, then remembered from blow to blow."""

from fractions import Fraction

from crowns_desktop.engine.dice import odds
from crowns_desktop.engine.dice.odds import percent
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import MAX_SCORE, replace
from crowns_desktop.systems.odd.character import saves
from crowns_desktop.systems.odd.character.damage import split
from crowns_desktop.systems.odd.state import Foe, campaign_state, set_campaign_state


def declare(campaign: Campaign, form: Form) -> Foe:
    foe = campaign_state(campaign).foe
    return Foe(
        hp=form.number("hp", "Foe’s HP", foe.hp, 0, MAX_SCORE),
        strength=form.number("strength", "Its Strength", foe.strength, 1, MAX_SCORE),
        armor=form.number("armor", "Its Armor", foe.armor, 0, MAX_SCORE),
    )


def remember(play: Play, typed: Foe) -> None:
    """Only the numbers that were typed over describe the next foe; the rest may be this one's wounds."""
    known = campaign_state(play.campaign)
    changed = {key: value for key, value in typed if value != getattr(known.foe, key)}
    set_campaign_state(play, foe=typed, fresh_foe=known.fresh_foe.with_fields(changed))


def _after(foe: Foe, dealt: int, past_hp: bool) -> Foe:
    lost, excess = split(max(0, dealt - foe.armor), 0 if past_hp else foe.hp)
    return replace(foe, hp=foe.hp - lost, strength=max(0, foe.strength - excess))


def outlook(campaign: Campaign, foe: Foe, roll: str, past_hp: bool) -> str:
    ends = [(_after(foe, total, past_hp).strength, chance) for total, chance in odds.spread(roll)]
    wounds = [(left, chance) for left, chance in ends if left < foe.strength]
    wounded = sum((chance for _, chance in wounds), Fraction())
    felled = sum(
        (chance * (1 - saves.roll_under(campaign, left).chance if left else 1) for left, chance in wounds), Fraction()
    )
    return f"Reaches its Strength: {percent(wounded)}. Fells it: {percent(felled)}." if ends else ""


def hit(play: Play, dealt: int, past_hp: bool) -> Asking[bool]:
    """Whether the foe falls. If it does, the next of its kind takes its place."""
    before = campaign_state(play.campaign).foe
    foe = _after(before, dealt, past_hp)
    set_campaign_state(play, foe=foe)
    armor = f"Armor {foe.armor} leaves {max(0, dealt - foe.armor)}." if foe.armor else ""
    play.log(f"The foe has {foe.hp} HP and Strength {foe.strength}", armor)
    if foe.strength == before.strength:
        return False
    if foe.strength and (
        yield from saves.against(
            play, "The foe’s Strength save", foe.strength, "A failure is critical damage.", "It fights on."
        )
    ):
        return False
    play.notify("The foe falls", "It takes critical damage." if foe.strength else "It is dead.")
    set_campaign_state(play, foe=campaign_state(play.campaign).fresh_foe)
    return True
