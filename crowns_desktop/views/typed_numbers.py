"""A sheet's numbers as people write them over the old ones: `9`, `9/12`, `-3` or `+40 crowns`."""

import re
import unicodedata

from crowns_desktop.engine.play import Play
from crowns_desktop.model.numbers import is_change, read_number
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.sheet import Stat


def write_stat(play: Play, system: RuleSystem, who: str, stat: Stat, typed: str) -> None:
    """Paper shows a score with its modifiers, which are no part of the character's own."""
    text, money = unicodedata.normalize("NFKC", typed), system.inventory
    if stat.kind == "coins":
        units = "|".join(map(re.escape, (money.coin_name.rstrip("s"), "coin", money.coin_mark)))
        text = re.sub(rf"(?<=\d)\s*({units})s?\b", "", text, flags=re.IGNORECASE)
    value, most = stat.read(text)
    if most is None and stat.takes_damage:
        most = max(value, stat.maximum or stat.value)  # the box is headed “now”, so the full score stays
    system.views.set_stat(play, who, stat.unmoved, value - stat.moved, most and most - stat.moved)


def write_xp(play: Play, system: RuleSystem, who: str, typed: str) -> None:
    """Paper shows the next level's xp after a slash, which may be copied too."""
    text = unicodedata.normalize("NFKC", typed).partition("/")[0]
    system.views.type_xp(play, who, read_number(text, play.character(who).xp), is_change(text))
