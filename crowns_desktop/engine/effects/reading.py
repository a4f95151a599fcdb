"""Reading an effect as a referee says it: `Cursed, -1 WIL and -2 to hit until dawn`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from crowns_desktop.engine.clock import DAWN, DAY, HOUR, TURN
from crowns_desktop.engine.effects.durations import TIMES_OF_DAY
from crowns_desktop.engine.modifiers.rules import ModifierRules, target
from crowns_desktop.model.effect import Duration, LeastRest
from crowns_desktop.model.modifier import ATTACK, DAMAGE, DEFEND, SAVE, SCORE, Modifier, Target
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import capitalized, quoted

_SYNONYMS = {
    ATTACK: ("hit", "to-hit", "attack"),
    DAMAGE: ("dmg",),
    DEFEND: ("defense", "defence", "defend", "def"),
    SAVE: ("save", "check", "all saves", "all checks"),
}
_TIMES = {**TIMES_OF_DAY, "sunrise": DAWN, "morning": DAWN, "tomorrow": DAWN, "midday": TIMES_OF_DAY["noon"]}
_TIMES |= dict.fromkeys(("sunset", "sundown", "nightfall", "evening"), TIMES_OF_DAY["dusk"])
_UNITS = {"min": 1, "minute": 1, "turn": TURN, "hour": HOUR, "watch": DAY // 4, "day": DAY, "week": 7 * DAY}
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
_RESTS: dict[str, LeastRest] = {"long": "long", "night’s": "long", "night's": "long", "full": "full"}

_AMOUNT = r"(?<![\w+\-−–])(?P<sign>[+\-−–])\s?(?P<number>\d{1,2})(?!\d)"
_UNTIL = r"\b(?:until|till|til)\s+(?:(?:the|a|an|you|your|my|next)\s+)*"
_LASTING = re.compile(
    rf"{_UNTIL}(?:(?P<named>{'|'.join(_TIMES)})"
    r"|(?P<hour>[01]?\d|2[0-3])(?:[:.](?P<minute>[0-5]\d))?\s?(?P<half>am|pm)?"
    rf"|(?:(?P<length>short|{'|'.join(_RESTS)})\s+)?(?P<rest>rest(?:ed)?)|removed)\b"
    rf"|\b(?:for\s+)?(?P<count>[1-9]\d{{0,2}}|{'|'.join(_COUNTS)})\s+(?P<unit>{'|'.join(_UNITS)})(?:e?s)?\b",
    re.IGNORECASE | re.ASCII,
)
_SHORT_UNITS = {"m": 1, "h": HOUR, "hr": HOUR, "d": DAY, "night": DAY}
_SPAN = re.compile(rf"(\d{{1,4}}|(?:{'|'.join(_COUNTS)})\b)\s*({'|'.join(_UNITS | _SHORT_UNITS)})(?:e?s)?(?![a-z])")
_LONGEST_SPAN = 365 * DAY


@dataclass(frozen=True)
class Reading:
    name: str
    """The words that say neither what it moves nor how long it lasts."""
    modifiers: tuple[Modifier, ...]
    lasts: Duration | None


def read(rules: ModifierRules, attributes: Iterable[str], typed: str) -> Reading:
    words, lasts = " ".join(typed.split()), None
    if found := _LASTING.search(words):
        words, lasts = words.replace(found[0], ",", 1), _duration(found)
    targets = _spellings(rules, list(attributes))
    one = rf"(?:{'|'.join(map(re.escape, sorted(targets, key=len, reverse=True)))})s?(?!\w)"
    joined = rf"(?P<moved>{one}(?:(?:,| and| &) (?:to )?{one}(?! ?[+\-−–] ?\d))*)"
    amount_first, amount_last = rf"{_AMOUNT} ?(?:(?:to|on) )?{joined}", rf"(?<!\w)(?P<moved>{one}) {_AMOUNT}"
    modifiers = []

    def take(found: re.Match[str]) -> str:
        amount = int(found["number"]) * (1 if found["sign"] == "+" else -1)
        names = re.findall(one, found["moved"].lower())
        for name in names:
            moved = targets.get(name) or targets[name.removesuffix("s")]
            modifiers.append(Modifier(on=moved.on, attribute=moved.attribute, amount=amount))
        return "," if names else found[0]

    # Whichever comes first says how all are written: in `WIL -1 COR -2`, the −1 is not COR's.
    starts = {way: found.start() for way in (amount_first, amount_last) if (found := re.search(way, words, re.I))}
    for way in sorted(starts, key=starts.__getitem__):
        words = re.sub(way, take, words, flags=re.IGNORECASE)
    parts = (part.strip(" :;.()") for part in words.split(","))
    name = ", ".join(part for part in parts if part.lower() not in ("", "and", "&")) if modifiers or lasts else words
    return Reading(capitalized(name), tuple(modifiers), lasts)


def read_span(typed: str) -> int:
    """The minutes in `2 days and 3 hours`, `a week` or `1d 6h`."""
    text, units = typed.lower(), _UNITS | _SHORT_UNITS
    minutes = sum((_COUNTS.get(count) or int(count)) * units[unit] for count, unit in _SPAN.findall(text))
    if not minutes or not re.fullmatch(r"(?:[\s,+]|and)*", _SPAN.sub(" ", text)):
        raise Refusal(f"{quoted(typed)} is not a length of time. Type one like 2 days, or 3 hours 20 minutes.")
    if minutes > _LONGEST_SPAN:
        raise Refusal(f"At most {_LONGEST_SPAN // DAY} days can pass at once.")
    return minutes


def _spellings(rules: ModifierRules, attributes: list[str]) -> dict[str, Target]:
    """Each target by the ways to write it, in lower case. `Strength` is also `str`."""
    found = {word: target(tag) for tag in (SAVE, *rules.rolls) for word in _SYNONYMS.get(tag, ())}
    for key in attributes:
        for word in (key[:3].lower(), key.lower()):
            found[word] = target(SCORE, attribute=key)
            found |= {f"{word} {saves}": target(SAVE, attribute=key) for saves in ("save", "check")}
    every = (*rules.usual_targets(attributes), *rules.other_targets(attributes))
    return found | {rules.name_of(one).lower(): one for one in every}


def _duration(found: re.Match[str]) -> Duration:
    said = {part: text.lower() for part, text in found.groupdict().items() if text}
    if "unit" in said:
        return Duration(
            until="turns", minutes=(_COUNTS.get(said["count"]) or int(said["count"])) * _UNITS[said["unit"]]
        )
    if "named" in said:
        return Duration(until="time", at=_TIMES[said["named"]])
    if "hour" in said:
        hour = int(said["hour"])
        if "half" in said:
            hour = hour % 12 + (12 if said["half"] == "pm" else 0)
        return Duration(until="time", at=hour * HOUR + int(said.get("minute", 0)))
    return Duration(until="rest", rest=_RESTS.get(said.get("length", ""), "short")) if "rest" in said else Duration()
