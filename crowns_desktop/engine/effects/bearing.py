"""Gaining an effect, and the ways in which it ends."""

from crowns_desktop.engine.effects import durations
from crowns_desktop.engine.modifiers.rules import ModifierRules
from crowns_desktop.engine.play import Play, Rest
from crowns_desktop.model.effect import MAX_EFFECTS, Duration, Effect, LeastRest
from crowns_desktop.model.modifier import Modifier
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_NAME, checked, replace
from crowns_desktop.model.words import capitalized

_ENDED_BY: dict[Rest, tuple[LeastRest, ...]] = {
    "short": ("short",),
    "long": ("short", "long"),
    "sleep": ("short", "long"),
    "full": ("short", "long", "full"),
}


def told(rules: ModifierRules, name: str, modifiers: tuple[Modifier, ...], how_long: str) -> str:
    """The sentence under an effect's name, which does not repeat a name that is only its modifiers."""
    moves = rules.said(modifiers)
    return f"{capitalized(', '.join(filter(None, ('' if moves == name else moves, how_long))))}."


def add(play: Play, who: str, name: str, modifiers: tuple[Modifier, ...], lasts: Duration) -> None:
    """Without a name, it is called by what it moves."""
    character, rules = play.character(who), play.system.modifiers
    if not (name := name.strip() or rules.said(modifiers)[:MAX_NAME]):
        raise Refusal("Give the effect some words, or choose what it moves.")
    if len(character.effects) == MAX_EFFECTS:
        raise Refusal(f"{character.name} already has {MAX_EFFECTS} effects. Remove one first.")
    effect = checked(Effect, id=play.new_id(), name=name, modifiers=modifiers, lasts=lasts)
    play.name = f"add {effect.name}"
    play.put(replace(character, effects=(*character.effects, effect)))
    play.log(f"{character.name}: {effect.name}", told(rules, effect.name, modifiers, durations.said(lasts)))


def _end(play: Play, who: str, effect: Effect, why: str) -> None:
    character = play.character(who)
    play.put(replace(character, effects=tuple(one for one in character.effects if one != effect)))
    play.notify(f"{effect.name} ends for {character.name}", why)


def _run_out(play: Play, who: str, effect: Effect) -> None:
    why = "Its time is up." if effect.lasts.until == "turns" else f"It lasted {durations.said(effect.lasts)}."
    _end(play, who, effect, why)


def remove(play: Play, who: str, effect: Effect) -> None:
    if effect not in play.character(who).effects:
        raise Refusal("That effect has already ended.")
    play.name = f"remove {effect.name}"
    _end(play, who, effect, "It is removed.")


def follow_time(play: Play, minutes: int) -> None:
    """So many minutes have just passed, for all but the absent."""
    began = play.system.minutes(play.campaign) - minutes
    for bearer in [one for one in play.campaign.characters.values() if one.effects and not one.absent]:
        for effect in bearer.effects:
            if (left := durations.minutes_left(effect.lasts, began)) is not None and left <= minutes:
                _run_out(play, bearer.id, effect)
        bearer = play.character(bearer.id)
        play.put(replace(bearer, effects=tuple(_shortened(effect, minutes) for effect in bearer.effects)))


def _shortened(effect: Effect, minutes: int) -> Effect:
    if effect.lasts.until != "turns":
        return effect
    return replace(effect, lasts=replace(effect.lasts, minutes=effect.lasts.minutes - minutes))


def follow_rest(play: Play, who: str, rest: Rest) -> None:
    for effect in play.character(who).effects:
        if effect.lasts.until == "rest" and effect.lasts.rest in _ENDED_BY[rest]:
            _run_out(play, who, effect)
