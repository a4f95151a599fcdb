"""An evening that was played on paper: what is copied from the sheets, and the one step that it makes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from crowns_desktop.engine import characters, clock, invariants, questions
from crowns_desktop.engine.content.card_names import CardNames, names_of
from crowns_desktop.engine.effects.reading import read_span
from crowns_desktop.engine.inventory import slots, tiles
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.folding import folded
from crowns_desktop.model.item import COINS, CONDITION, Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.views import typed_numbers
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.screens import CATCH_UP
from crowns_desktop.views.sheet import Counter, Counters, Sheet, Stat

STRUCK = "struck"
"""Entered for a tile, in place of how many of its dots are marked."""
_QUOTES = '"“”'


class Blank(NamedTuple):
    """A place on the page where something can be entered."""

    who: str
    kind: Literal["time", "xp", "stat", "tile", "counter", "gained", "notes"]
    key: str = ""

    @classmethod
    def of_stat(cls, who: str, stat: Stat) -> "Blank":
        return cls(who, "stat", f"{stat.kind} {stat.key}")


TIME = Blank("", "time")
Entered = Mapping[Blank, str]


def begin(play: Play) -> None:
    play.screen = CATCH_UP.key, ""


def shelves(campaign: Campaign, system: RuleSystem, who: str, sheet: Sheet) -> Iterator[tuple[Zone, list[Item]]]:
    """Someone's tiles in the order of the printed sheet: the grids, the rows, then what is in their sacks."""

    def held(owner: str, zone: Zone) -> list[Item]:
        return sorted(campaign.items_of(owner, zone.id), key=lambda item: (item.place.y, item.place.x))

    for zone in sorted(sheet.zones, key=lambda zone: not zone.is_grid):
        if (items := held(who, zone)) or zone.is_grid:
            yield zone, items
    for sack in campaign.items_of(who):
        if (inside := system.inventory.contents(sack)) and not inside.locked and (items := held(sack.id, inside)):
            yield Zone(inside.id, f"In {system.views.face(sack).title}"), items


def counters_of(sheet: Sheet) -> list[Counters]:
    return [section for section in sheet.sections if isinstance(section, Counters)]


def own_name(name: str) -> str:
    """A name in quotes is a tile of one's own, whatever the catalog has like it."""
    return f"“{name.strip().strip(_QUOTES)}”"


@dataclass
class Outlook:
    """What catching up would do."""

    campaign: Campaign
    changes: dict[Blank, str] = field(default_factory=dict)
    """The entries that change something, each with any words on what comes of it."""
    problems: dict[Blank, str] = field(default_factory=dict)
    drawings: dict[Blank, str] = field(default_factory=dict)
    """Of the tiles gained."""
    notices: list[str] = field(default_factory=list)


def outlook(campaign: Campaign, system: RuleSystem, entered: Entered) -> Outlook:
    """An entry that is refused costs no other."""
    play = Play(campaign, system)
    found = _Evening(play, system, entered).copy_in()
    try:
        invariants.settle(play)
    except Refusal as refusal:
        play.notices.append(str(refusal))
    found.notices = play.notices
    return found


def catch_up(play: Play, system: RuleSystem, entered: Entered) -> None:
    party = play.campaign.party()
    found = _Evening(play, system, entered).copy_in()
    if found.problems:
        raise Refusal(next(iter(found.problems.values())))
    if not found.changes:
        raise Refusal("Nothing differs from the app yet.")
    changed = {blank.who for blank in found.changes}
    names = ", ".join(one.name for one in party if one.id in changed)
    play.name = "catch up from paper"
    play.tell("Caught up from paper", ". ".join(filter(None, (names, found.changes.get(TIME)))))


class _Evening:
    """The paper already shows what the rules did at the table, so nothing is rolled, eaten or burnt again."""

    def __init__(self, play: Play, system: RuleSystem, entered: Entered) -> None:
        self._play, self._system, self._entered = play, system, entered
        self._before = play.campaign
        self._found = Outlook(play.campaign)
        self._lost: list[Item] = []
        self._cards: dict[Blank, Card] = {}

    def copy_in(self) -> Outlook:
        """Whatever frees a slot comes before whatever needs one."""
        play, begun = self._play, {blank.who for blank in self._entered}
        party = [one for one in self._before.party() if one.id in begun]
        self._take(TIME, self._pass_time)
        for one in party:
            self._copy_sheet(one)
        self._found.campaign = play.campaign
        gained = [blank for one in party for blank in self._entered if (blank.who, blank.kind) == (one.id, "gained")]
        if gained:
            names = CardNames(self._system, self._before)
            for blank in gained:
                self._take(blank, partial(self._choose_card, names, blank))
        for item in self._lost:
            self._lose(item)
        for one in party:
            if play.character(one.id).coins < one.coins:
                invariants.fit_coins(play, one.id)
        cards = self._cards
        for blank in sorted(cards, key=lambda blank: (cards[blank].kind != CONDITION, -cards[blank].slots)):
            self._take(blank, partial(self._gain, blank.who, cards[blank]))
        return self._found

    def _take(self, blank: Blank, do: Callable[[str], str | None]) -> None:
        if not (text := self._entered.get(blank, "").strip()):
            return
        before = self._play.campaign
        try:
            words = do(text)
        except Refusal as refusal:
            self._play.campaign = before
            self._found.problems[blank] = str(refusal)
            return
        if words or self._play.campaign.characters != before.characters or self._play.campaign.items != before.items:
            self._found.changes[blank] = words or ""

    def _pass_time(self, text: str) -> str:
        play, length = self._play, read_span(text)
        start = play.system.minutes(play.campaign)
        questions.answer_all(self._system.times.skip(play, length), questions.leave_to_chance(play.chance()))
        passed = clock.span(play.system.minutes(play.campaign) - start)
        return f"After {passed}: {play.system.date(play.campaign)}"

    def _copy_sheet(self, character: Character) -> None:
        play, system, who = self._play, self._system, character.id
        sheet = system.views.sheet(self._before, character)
        self._take(Blank(who, "xp"), partial(typed_numbers.write_xp, play, system, who))
        for stat in sheet.stats:
            self._take(Blank.of_stat(who, stat), partial(typed_numbers.write_stat, play, system, who, stat))
        for _, items in shelves(self._before, system, who, sheet):
            for item in items:
                if item.kind != COINS and item.id in play.campaign.items:
                    self._take(Blank(who, "tile", item.id), partial(self._mark_tile, item.id))
        for section in counters_of(sheet):
            for counter in section.counters:
                self._take(Blank(who, "counter", counter.key), partial(self._mark_counter, who, counter))
        self._take(Blank(who, "notes"), partial(self._add_note, who))

    def _mark_tile(self, item_id: str, text: str) -> str | None:
        item = self._play.item(item_id)
        if text == STRUCK:
            self._lost.append(item)
            return "struck out"
        self._play.put(replace(item, marked=_marks(text, item.dots)))
        return None

    def _mark_counter(self, who: str, counter: Counter, text: str) -> None:
        self._play.put(self._play.character(who).with_track(counter.key, _marks(text, counter.dots)))

    def _add_note(self, who: str, text: str) -> None:
        characters.set_notes(self._play, who, f"{self._play.character(who).notes.rstrip()}\n{text}".lstrip("\n"))

    def _choose_card(self, names: CardNames, blank: Blank, text: str) -> None:
        """A tile that is struck out, and written in again on any sheet, has only moved."""
        name, play = " ".join(text.strip(_QUOTES).split()), self._play
        like = [] if text[0] in _QUOTES else names.like(name)
        meant = [folded(name), *(folded(card.name) for card in like[:1])]
        gear = [item for item in self._lost if item.kind != CONDITION]
        moved = next((item for key in meant for item in gear if key in names_of(slots.title(play, item))), None)
        if moved:
            self._lost.remove(moved)
            play.remove(moved)
        self._cards[blank] = card = moved or (like[0] if like else names.plain(name))
        self._found.drawings[blank] = play.system.inventory.appearance(card).art

    def _lose(self, item: Item) -> None:
        """What was in a lost sack falls to the ground, unless that was struck out too."""
        play = self._play
        for inner in play.campaign.items_of(item.id):
            if inner in self._lost:
                tiles.remove(play, inner.id)
        if item.id in play.campaign.items:
            tiles.remove(play, item.id)

    def _gain(self, who: str, card: Card, _: str) -> str:
        play, name, title = self._play, self._play.character(who).name, slots.title(self._play, card)
        if isinstance(card, Item):
            giver = self._before.carrier(card.place)
            slots.stow(play, card, who)
            if giver is None or giver.id == who:
                return f"{title}, moved"
            play.tell(f"{giver.name} gives {title} to {name}")
            return f"{title}, from {giver.name}"
        if card.kind != CONDITION:
            questions.answer_all(play.system.add_card(play, card, who, None), questions.leave_to_chance(play.chance()))
        elif slots.room_for(play, slots.new_item(play, card), who):
            questions.answer_all(tiles.add(play, card, who), questions.leave_to_chance(play.chance()))
        else:
            raise Refusal(f"There is no slot left for {title}. Strike out what made room for it.")
        return title if card.entry else f"{title}, a tile of your own"


def _marks(text: str, dots: int) -> int:
    if not text.isdecimal() or int(text) > dots:
        raise Refusal(f"It has {counted(dots, 'dot', 'no')}, so {text} cannot be marked.")
    return int(text)
