"""Spending xp on feats, and rolling the gains of a new level."""

from crowns_desktop.engine import characters, questions
from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.catalog import feats
from crowns_desktop.systems.crowns.character import conditions, levels, own_feats, roles
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.character.modifiers import reaches
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.state import character_state, set_character_state
from crowns_desktop.systems.crowns.terms import MIND, RESOLVE
from crowns_desktop.systems.crowns.vocabulary.feat import Feat

_CAGE = "spell-cage"
_NOTHING_TO_CAGE = "Spell Cage needs an identified grimoire to take the spell from."
_ON_PAPER = Option("paper", "It is already on my sheet", "Skip the rolls, for a character copied from paper")


def spendable(character: Character) -> int:
    return max(0, character.xp - character_state(character).spent_xp)


def level_due(character: Character) -> bool:
    return not roles.is_animal(character) and levels.level_of(character) > character_state(character).level


def gain_xp(play: Play, who: str, xp: int) -> None:
    before = play.character(who)
    after = play.put(replace(before, xp=before.xp + xp))
    if xp > 0 and (known := character_state(before)).from_paper:
        set_character_state(play, who, from_paper=False, spent_xp=min(known.spent_xp, before.xp))
    if levels.level_of(after) > levels.level_of(before):
        play.notify(f"{after.name} reaches level {levels.level_of(after)}", "Level up from the sheet.")


def type_xp(play: Play, who: str, xp: int, is_change: bool) -> None:
    """A blank sheet's first total is copied from paper, where the gains of its levels are already counted."""
    before = play.character(who)
    copied = character_state(before).from_paper and not is_change
    if xp > before.xp and not copied:
        gain_xp(play, who, xp - before.xp)
    characters.set_xp(play, who, xp)
    if copied and not before.xp and (level := levels.level_of(play.character(who))) > character_state(before).level:
        set_character_state(play, who, level=level)
        play.notify(f"{before.name} is level {level}, as on paper", "For xp gained in play, type a plus before it.")


def type_level(play: Play, who: str, level: int, is_change: bool) -> None:
    """Level follows from xp, so this gives the least that reaches it. Only a level gained, as `+1`, has rolls due."""
    character = play.character(who)
    xp = levels.xp_for_level(character, level)
    if is_change and xp > character.xp:
        gain_xp(play, who, xp - character.xp)
    else:
        play.put(replace(character, xp=xp))
        set_character_state(play, who, level=level)


def level_up(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    if not level_due(character):
        raise Refusal(f"{character.name} has not reached a new level.")
    level, resolve = character_state(character).level + 1, character.tracks[RESOLVE]
    cap, most_resolve = (15, 15) if character.is_adventurer else (roles.role_of(character).cap, 10)
    play.name = f"level {character.name} up"
    answer = yield Question(
        f"{character.name} reaches level {level}",
        f"Resolve rises by d3, to at most {most_resolve}.",
        (3,),
        (_ON_PAPER,),
    )
    if not isinstance(answer, tuple):
        set_character_state(play, who, level=levels.level_of(character))
        play.log(f"{character.name} is level {levels.level_of(character)}", "The gains are already on the sheet.")
        return
    gained = max(0, min(answer[0], most_resolve - resolve.maximum))
    play.tell(f"{character.name} reaches level {level}", f"Resolve {resolve.maximum + gained}.", answer, mark="event")
    scores = dict(character.attributes)
    odds = ", ".join(f"{key} {score} ({(20 - score) * 5 if score < cap else 0}%)" for key, score in scores.items())
    faces = yield from questions.roll(
        "Do the attributes rise?",
        (20,) * len(scores),
        f"Each rises by 1 if its die rolls over it, to at most {cap}: {odds}.",
    )
    beaten = [key for key, face in zip(scores, faces, strict=True) if face > scores[key]]
    risen = [key for key in beaten if scores[key] < cap]
    scores |= {key: scores[key] + 1 for key in risen}
    if len(scores) - len(beaten) >= 3 and (open_to := [key for key in scores if scores[key] < cap]):
        options = (Option(key, f"{key} {scores[key]} → {scores[key] + 1}", suggested=True) for key in open_to)
        free = yield from questions.choose_one("Raise any one", options, "Three or more of the dice fell short.")
        scores[free] += 1
        risen.append(free)
    rises = ", ".join(f"{key} rises to {scores[key]}" for key in dict.fromkeys(risen))
    play.tell(f"{character.name}’s attributes", f"{rises or 'None rises'}.", faces)
    play.put(
        replace(character.with_track(RESOLVE, resolve.value + gained, resolve.maximum + gained), attributes=scores)
    )
    set_character_state(play, who, level=level)


def _feat(campaign: Campaign, character: Character, key: str) -> Feat:
    if (feat := own_feats.named(campaign, character, key)) is None:
        raise Refusal("That feat is no longer in the library.")
    return feat


def obstacle(campaign: Campaign, character: Character, key: str) -> str:
    """Why a feat's next rank cannot be bought, or nothing."""
    feat, held = _feat(campaign, character, key), rank(character, key)
    if held == len(feat.prices):
        return f"{character.name} has every rank of {feat.name}."
    if not character.is_adventurer:
        return "Only adventurers buy feats."
    if feat.requires and not any(reaches(campaign, character, attribute) for attribute in feat.requires):
        return f"{feat.name} needs {feat.requirement}."
    if feat.prices[held] > spendable(character):
        has = f"{character.name} has {spendable(character):,} to spend"
        return f"{feat.title(held + 1)} costs {feat.prices[held]:,} xp, and {has}."
    if key == _CAGE and not _cageable(campaign, character.id):
        return _NOTHING_TO_CAGE
    return ""


def within_reach(campaign: Campaign, character: Character) -> list[str]:
    return [key for key in own_feats.on_offer(campaign, character) if not obstacle(campaign, character, key)]


def train(play: Play, who: str) -> Asking[None]:
    character = play.character(who)
    offered = own_feats.on_offer(play.campaign, character)
    ranks = {key: rank(character, key) for key in within_reach(play.campaign, character)}
    options = (
        Option(
            key,
            f"{offered[key].title(held + 1)}: {offered[key].prices[held]:,} xp",
            offered[key].ranks[held],
            suggested=True,
            costs=True,
        )
        for key, held in ranks.items()
    )
    yield from learn(play, who, (yield from questions.choose(f"{character.name} trains", options)))


def learn(play: Play, who: str, key: str, free: bool = False) -> Asking[None]:
    """Buy a feat's next rank. Given `free` by the referee, it has no price or requirement."""
    character = play.character(who)
    feat = _feat(play.campaign, character, key)
    held = rank(character, key)
    if (why := obstacle(play.campaign, character, key)) and (not free or held == len(feat.prices)):
        raise Refusal(why)
    price = 0 if free else feat.prices[held]
    play.name = f"learn {feat.title(held + 1)}"
    _add_rank(play, character, key, price)
    play.tell(
        f"{character.name} learns {feat.title(held + 1)}",
        f"For {price:,} xp." if price else "A gift of the referee.",
        mark="event",
    )
    if key == _CAGE:
        yield from _cage_spell(play, who)


def copy_feat(play: Play, who: str, key: str) -> None:
    """A rank that is on the paper sheet. It needs nothing now, and its price counts as xp spent long ago."""
    character = play.character(who)
    feat, held = _feat(play.campaign, character, key), rank(character, key)
    if held == len(feat.prices):
        raise Refusal(obstacle(play.campaign, character, key))
    _add_rank(play, character, key, feat.prices[held])
    play.name = f"copy {feat.title(held + 1)}"
    play.log(f"{character.name} has {feat.title(held + 1)}", "Copied from paper.")


def _add_rank(play: Play, character: Character, key: str, price: int) -> None:
    known = character_state(character)
    kept = known.own_feats if key in feats() else {**known.own_feats, key: _feat(play.campaign, character, key)}
    ranks = {**known.feats, key: rank(character, key) + 1}
    set_character_state(play, character.id, feats=ranks, own_feats=kept, spent_xp=known.spent_xp + price)


def set_spendable(play: Play, who: str) -> Asking[None]:
    character, form = play.character(who), Form()

    def question() -> Question:
        form.number("left", "Left to spend", spendable(character), 0, character.xp)
        return Question(f"{character.name}’s unspent xp", f"Of {character.xp:,} earned.", confirm="Set it")

    yield from form.ask(question)
    play.name = f"change {character.name}’s unspent xp"
    set_character_state(play, who, spent_xp=character.xp - form["left"])


def _cageable(campaign: Campaign, who: str) -> list[Item]:
    return [item for item in campaign.within(who) if item.kind == "grimoire" and not gear.is_unknown(item)]


def _cage_spell(play: Play, who: str) -> Asking[None]:
    if not (known := _cageable(play.campaign, who)):
        raise Refusal(_NOTHING_TO_CAGE)
    options = (Option(item.id, item.name, art=item.art, suggested=True) for item in known)
    spell = play.item((yield from questions.choose_one("Which spell is caged?", options)))
    play.put(replace(spell, place=Place(owner=who, zone=MIND), caption="Caged"))
    play.log(f"{spell.name} moves into {play.character(who).name}’s mind")
    yield from conditions.inflict(play, who, "unhinged")


def forget(play: Play, who: str, key: str) -> None:
    """The referee's correction: take back a feat's last rank, with no refund."""
    character = play.character(who)
    ranks = {**character_state(character).feats, key: rank(character, key) - 1}
    feat = _feat(play.campaign, character, key)
    play.name = f"take away {feat.name}"
    kept = {other: copy for other, copy in character_state(character).own_feats.items() if other != key}
    set_character_state(play, who, feats={other: held for other, held in ranks.items() if held > 0}, own_feats=kept)
    play.log(f"{character.name} loses {feat.title(ranks[key] + 1)}")
    for spell in play.campaign.items_of(who, MIND) if key == _CAGE else ():
        slots.stow(play, replace(spell, caption="Grimoire"), who)
