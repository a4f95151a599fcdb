"""A monster's attack on the party, from its roll to hit to what its critical damage does."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dice.d20 import RollUnder
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import checks, conditions, mounts, roles
from crowns_desktop.systems.crowns.character.checks import Check
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.combat import defense, enhance_impair, fight, foe_traits, foes, morale
from crowns_desktop.systems.crowns.combat.damage import DamageKind
from crowns_desktop.systems.crowns.combat.records import Foe, Strike
from crowns_desktop.systems.crowns.gear import gear, lights
from crowns_desktop.systems.crowns.referee.encounter import infection
from crowns_desktop.systems.crowns.state import character_state, is_defeated, is_down, out_of_action
from crowns_desktop.systems.crowns.terms import DEFIANCE, RESOLVE

_RECHARGE = 3
_OTHER = "other"


def wait_for(strike: Strike, now: int) -> str:
    """Why it cannot be made in this round, if so."""
    if not strike.used_in or not strike.limit:
        return ""
    if strike.limit == "once a battle":
        return "spent for this battle"
    return f"ready in round {strike.used_in + _RECHARGE}" if now < strike.used_in + _RECHARGE else ""


def _enhanced_and_impaired(campaign: Campaign, foe: Foe, strike: Strike, victim: Character) -> tuple[str, str]:
    """What enhances the attack on this victim, and what impairs it."""
    plights, melee = fight.plights(campaign, victim.id), not (strike.ranged or strike.area)
    enhancing = {
        "warband scale": "warband scale" in foe.traits,
        "incapacitated": is_down(victim),
        "webbed": "webbed" in plights,
        "prone": "prone" in plights and melee,
        "from the saddle": "mounted" in foe.traits and melee and not mounts.mount_of(campaign, victim),
        "berserk": foe.berserk,
    }
    impairing = {
        "hindered": foe.hindered,
        "taunted": foe.taunted_by not in (None, victim.id),
        "prone": "prone" in plights and strike.ranged and not strike.area,
        "angelic": foe_traits.is_unholy(foe) and bool(gear.wards(campaign, victim, "angelic")),
    }
    return enhance_impair.first_cause(enhancing), enhance_impair.first_cause(impairing)


def _outlook(campaign: Campaign, foe: Foe, strike: Strike, victim: Character) -> str:
    enhanced, impaired = _enhanced_and_impaired(campaign, foe, strike, victim)
    notes = (
        f"Resolve {victim.tracks[RESOLVE].value}",
        enhanced and f"enhanced: {enhanced}",
        impaired and f"impaired: {impaired}",
    )
    return " · ".join(filter(None, notes))


def in_the_open(campaign: Campaign) -> list[Character]:
    """Those whom an attack can hurt, the fallen included."""
    return [one for one in campaign.party() if not is_defeated(one)]


def _choose_victims(play: Play, foe: Foe, strike: Strike, form: Form, only: str) -> Asking[list[str]]:
    campaign = play.campaign
    party = in_the_open(campaign)
    if not party:
        raise Refusal("There is nobody to attack. Roll an adventurer first.")
    ridden = {character_state(member).mount for member in party}

    def question() -> Question:
        title, text = (
            f"{foe.name}: {strike.name}",
            f"{foe_traits.attack_words(strike)}. It hits on {RollUnder(foe.morale).needs}.",
        )
        if "warband scale" in foe.traits:
            text += " At warband scale it is enhanced: d12, with no defense."
        if strike.area:
            chosen = [one for one in party if form.toggle(f"who {one.id}", one.name, one.id == only or not only)]
        form.toggle("enhanced", "Enhanced")
        form.toggle("impaired", "Impaired")
        form.toggle("dark", "Darkness −5", lights.is_dark(campaign))
        if strike.area:
            return Question(title, f"{text} Who is caught in it?", confirm="Attack" if chosen else "")
        if only:
            return Question(title, text, confirm="Attack")
        options = tuple(
            Option(one.id, one.name, _outlook(campaign, foe, strike, one), roles.emblem(one), True)
            for one in party
            if one.id not in ridden
        )
        return Question(title, f"{text} Whom does it attack?", options=options)

    answer = yield from form.ask(question)
    return form.among(party) if strike.area else [only or str(answer)]


def strike(play: Play, foe_id: str, index: int, only: str = "") -> Asking[None]:
    """The referee says at whom, and how."""
    foe, asked = fight.able(play, foe_id), Form()
    if index >= len(foe.strikes):
        raise Refusal(f"{foe.name} no longer has that attack.")
    attack = foe.strikes[index]
    if why := wait_for(attack, fight.at_hand(play).round):
        raise Refusal(f"{foe.name}’s {attack.name} is {why}. Its menu can make it ready now.")
    victims = yield from _choose_victims(play, foe, attack, asked, only)
    yield from launch(play, foe_id, index, victims, asked)


def launch(play: Play, foe_id: str, index: int, victims: list[str], asked: Form | None = None) -> Asking[None]:
    """One roll to hit, then each victim's defense. A miss still does half."""
    foe = fight.able(play, foe_id)
    attack = foe.strikes[index]
    if asked is None:
        asked = Form()
        asked.values["dark"] = lights.is_dark(play.campaign)
    play.name = f"{foe.name}’s attack"
    fight.engage(play, foe_id)
    fight.spend(play, foe_id, attack, fight.QUICK if "warband scale" in foe.traits else fight.MAIN)
    made = replace(attack, used_in=fight.at_hand(play).round) if attack.limit else attack
    strikes = (*foe.strikes[:index], made, *foe.strikes[index + 1 :])
    play.put(replace(foe, strikes=strikes, hindered=False, taunted_by=None, hidden=False))
    whom = play.character(victims[0]).name if len(victims) == 1 else "the party"
    both_hands = "Dual wielding" if "dual wielding" in foe.traits and not attack.ranged else ""
    title, outcomes = f"{foe.name} attacks {whom}", (f"{attack.name} hits.", "A miss, for half damage.")
    hit = yield from morale.save(play, foe, title, "A miss does half.", 0, outcomes, second_try=both_hands)
    before = play.campaign
    for who in victims:
        yield from _land(play, foe, attack, who, not hit, asked)
    if len(victims) > 1:
        play.log(
            f"{foe.name}’s {attack.name}: the toll", " ".join(_toll(before, play.campaign, who) for who in victims)
        )


def _toll(before: Campaign, after: Campaign, who: str) -> str:
    """One victim's share of an attack whose rolls fill more than the log can show."""
    was, now = before.character(who), after.character(who)
    earlier = {item.id for item in conditions.held(before, who)}
    changes = (
        *(
            f"{label} {now.tracks[key].value}"
            for key, label in ((RESOLVE, "resolve"), (DEFIANCE, "DEF"))
            if was.tracks.get(key) != now.tracks.get(key)
        ),
        *(item.name for item in conditions.held(after, who) if item.id not in earlier),
        now.status if now.status != "active" else out_of_action(now),
    )
    return f"{now.name}: {', '.join(filter(None, changes)) or 'no worse'}."


def _land(play: Play, foe: Foe, attack: Strike, who: str, missed: bool, asked: Form) -> Asking[None]:
    victim, form = play.character(who), Form()
    foes.recognize(form, foe)
    form.values["dark"] = asked["dark"]
    enhanced, impaired = _enhanced_and_impaired(play.campaign, foe, attack, victim)
    harm = DamageKind(piercing=attack.piercing, element=attack.element, morale=foe.morale)
    blow = defense.IncomingAttack(
        attack.damage, missed, bool(enhanced or asked["enhanced"]), bool(impaired or asked["impaired"]), harm
    )
    outcome = yield from defense.withstand(play, who, form, blow)
    if outcome.critical:
        yield from _after_critical(play, foe, victim, form)
    in_reach = not (attack.ranged or attack.area)
    if outcome.defended and in_reach and rank(victim, "parry-riposte"):
        play.put(replace(fight.at_hand(play), target=foe.id))
        yield from defense.riposte(play, who)


def _after_critical(play: Play, foe: Foe, victim: Character, form: Form) -> Asking[None]:
    """An animal has lost DEF to the wound, and loses more to a condition; it is neither webbed nor infected."""
    person = not roles.is_animal(victim)
    if "webs" in foe.traits and person:
        stakes = "The webbed cannot move. Attacks on them are enhanced, and theirs impaired."
        check = Check(victim.id, "VIT", f"{victim.name} fights the web", stakes=stakes, failure="Webbed.")
        if not (yield from checks.save(play, check, form)).succeeded:
            fight.set_plight(play, victim.id, "webbed")
    if "terrifies" in foe.traits:
        yield from conditions.inflict(play, victim.id, "panic")
    if "infects" in foe.traits and person and infection.in_play(play.campaign):
        yield from infection.bite(play, victim.id)


def defend(play: Play, who: str) -> Asking[None]:
    """From a sheet: meet the attack of a foe in the fight, or one that the referee describes."""
    now = fight.current(play.campaign)
    attacks = {
        f"{foe.id} {at}": Option(f"{foe.id} {at}", foe.name, foe_traits.attack_words(one), foe.art, True)
        for foe in fight.in_sight(play.campaign)
        for at, one in enumerate(foe.strikes)
        if now and not wait_for(one, now.round)
    }
    options = (*attacks.values(), Option(_OTHER, "Something else", "Type its damage"))
    key = yield from questions.choose_one(f"What attacks {play.character(who).name}?", options)
    if key == _OTHER:
        yield from defense.defend(play, who)
    else:
        foe_id, _, index = key.rpartition(" ")
        yield from strike(play, foe_id, int(index), who)
