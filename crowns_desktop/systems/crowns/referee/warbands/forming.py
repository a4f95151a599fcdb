"""Raising a warband: the party's, by the Hire Help action, or the referee's own."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.naming import numbered
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_NAME, checked, replace
from crowns_desktop.systems.crowns.character import checks, situations
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.referee.warbands.bands import leading
from crowns_desktop.systems.crowns.referee.warbands.records import Warband
from crowns_desktop.systems.crowns.trade import money

SCHMOOZING = 100
MORE_DRINKS = 200


def new_band(campaign: Campaign, name: str) -> Warband:
    """One with the usual numbers, and a name that no other has."""
    return checked(Warband, name=numbered(name[: MAX_NAME - 5], (band.name for band in campaign.in_order(Warband))))


def form(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    play.name = play.name or "form a warband"
    yield from money.pay(play, who, SCHMOOZING, "Winning over a warband")
    title, stakes = f"{character.name} raises a warband", f"{SCHMOOZING} crowns go on winning them over."
    check = Check(
        who, "WIL", title, extra=leading(play.campaign, character, situations.FORMING_A_WARBAND), stakes=stakes
    )
    if not (yield from checks.save(play, check)).succeeded and not (yield from _buy_more_drinks(play, who)):
        play.log(f"Nobody follows {character.name}", f"The {SCHMOOZING} crowns are spent.")
        return
    yield from muster(play, replace(new_band(play.campaign, f"{character.name}’s company"), leader=who))


def _buy_more_drinks(play: Play, who: str) -> Asking[bool]:
    if money.means(play, who) < MORE_DRINKS:
        return False
    text = f"Another {MORE_DRINKS} crowns makes up for the failed save."
    if not (
        yield from questions.agree("They are not convinced", text, f"Spend {MORE_DRINKS} crowns", "Give up", costs=True)
    ):
        return False
    yield from money.pay(play, who, MORE_DRINKS, "Another round")
    play.log(f"{play.character(who).name} buys more drinks", f"For {money.crowns(MORE_DRINKS)}.")
    return True


def muster(play: Play, new: Warband) -> Asking[Warband]:
    """Add a warband with 2d6 resolve, at no cost."""
    faces = yield from questions.roll(f"{new.name}: resolve", (6, 6), "The two dice are added.")
    band = play.append(replace(new, resolve=sum(faces), max_resolve=sum(faces)))
    pay = f" Upkeep is {money.crowns(band.upkeep)} a week." if band.ours else ""
    play.log(
        f"{band.name} musters", f"Resolve {band.resolve}, MOR {band.morale}, {band.arm.damage} damage.{pay}", faces
    )
    return band


def form_by_anyone(play: Play) -> Asking[None]:
    """From the Warbands screen, which has no character in front."""
    adventurers = play.campaign.active_adventurers()
    if not adventurers:
        raise Refusal("It takes an adventurer to form a warband. Roll one first.")
    options = (
        Option(
            one.id,
            one.name,
            f"WIL {score(play.campaign, one, 'WIL')} · {money.means(play, one.id):,}c to hand",
            suggested=True,
        )
        for one in adventurers
    )
    text = f"It is a full rest’s Hire Help action, and takes {SCHMOOZING} crowns and a WIL save."
    yield from form(play, (yield from questions.choose_one("Who raises it?", options, text)))


def add(play: Play, ours: bool) -> Asking[None]:
    play.name = "add a warband"
    band = new_band(play.campaign, "Free company" if ours else "Enemy warband")
    yield from muster(play, replace(band, ours=ours))
