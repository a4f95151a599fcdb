"""Random evenings of play on a real file: whatever is offered, answered any way, and then undone and redone.

Set CROWNS_EVENINGS to a larger number to search for longer.
"""

import os
from collections import Counter
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from crowns_desktop.engine import characters, roster
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import house_rule_edits
from crowns_desktop.engine.dungeons.tabs import tab_for
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.engine.table_habits import set_dice_mode
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.model import dungeons, maps
from crowns_desktop.model.item import COINS, CONDITION, CONTENTS, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns.catalog import card, feats
from crowns_desktop.systems.crowns.character import advancement, followers
from crowns_desktop.systems.validation import invalid_records
from crowns_desktop.views import journal, overview
from crowns_desktop.views.dungeons.page import DungeonScreen
from crowns_desktop.views.fight import FightPage
from crowns_desktop.views.pages import Dots
from crowns_desktop.views.referees_pages import subjects
from crowns_desktop.views.screens import MapScreen, PageScreen, StoreScreen
from tests.helpers import adjustment, at, contents, ways_to_answer

SEEDS = st.integers(0, 2**32)
TABS = []
BUSY_TILES = (
    "sack sack lockable-cache lantern oil torches healing-salve cooking-pots instrument fishing-gear saddlebags "
    "animal-feed dried-crop heavy-weapon shield wounded"
)


class Evening(RuleBasedStateMachine):
    SAMPLE = False
    ROLE = "referee"
    SYSTEM = "crowns"

    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.path = Path(self.folder.name) / "Evening.crowns"
        self.session = Session.create(self.path, self.SYSTEM, sample=self.SAMPLE, role=self.ROLE)
        self.first = self.session.file.to_undo
        self.system = self.session.system
        self.states = [contents(self.campaign)]
        self.checked = None

    @property
    def campaign(self):
        return self.session.campaign

    def seed(self, seed):
        """Hypothesis favours a few seeds, so each is mixed with how far the evening has come."""
        self.session.chance = Random(f"{seed} {len(self.states)} {max(self.campaign.items, default='')}")
        return self.session.chance

    def play(self, action):
        chance, last = self.session.chance, self.session.file.to_undo
        try:
            progress = self.session.advance(self.session.begin(action))
            stuck = 0
            while question := progress.question:
                assert question.title
                assert all(one.least <= one.value <= one.most for one in question.controls), question
                assert len({option.key for option in question.options}) == len(question.options), question
                answers = ways_to_answer(question, chance)
                assert answers or (question.controls and question.text), f"a dead end: {question}"
                if not answers and (stuck := stuck + 1) > 6:
                    return
                adjusting = question.controls and (not answers or chance.random() < 0.5)
                answer = adjustment(question, chance) if adjusting else chance.choice(answers)
                progress = self.session.advance(progress.answered(answer))
        except Refusal as refusal:
            assert str(refusal) and "not saved" not in str(refusal) and "not valid" not in str(refusal), action
            assert contents(self.campaign) == self.states[-1]
            return
        if self.session.file.to_undo != last:
            assert self.session.file.to_undo.name, f"a step without a name: {action}"
            self.states.append(contents(self.campaign))

    def take(self, actions):
        if actions := list(actions):
            self.play(self.session.chance.choice(actions).rule)

    def someone(self):
        if not self.campaign.characters:
            self.play(self.system.creation.blank_adventurer)
        return self.session.chance.choice(list(self.campaign.characters.values()))

    def some_tile(self):
        if not self.campaign.items:
            self.play(intent(tiles.add, card("sack"), self.someone().id))
        return self.session.chance.choice(list(self.campaign.items.values()))

    def zones(self):
        """Every zone of a character or a cache, with its owner."""
        worn = [
            (one.id, zone)
            for one in self.campaign.characters.values()
            for zone in self.system.inventory.zones(self.campaign, one)
        ]
        inside = ((item.id, self.system.inventory.contents(item)) for item in self.campaign.items.values())
        return worn + [(owner, zone) for owner, zone in inside if zone]

    def some_slot(self):
        chance, zones = self.session.chance, self.zones()
        caches = [pair for pair in zones if pair[1].id == CONTENTS]
        if not zones:
            return Place()
        owner, zone = chance.choice(caches if caches and chance.random() < 0.4 else zones)
        return at(
            owner, zone.id, chance.randrange(zone.columns or 1), chance.randrange(zone.rows or 1), chance.random() < 0.3
        )

    @initialize(seed=SEEDS)
    def gather(self, seed):
        chance = self.seed(seed)

        def party(play):
            for _ in range(2):
                yield from self.system.creation.roll_adventurer(play)
                who = play.focus
                play.put(replace(play.character(who), xp=chance.choice((0, 4000)), coins=chance.choice((40, 280))))
                for key in chance.sample(sorted(feats().keys() - {"spell-cage"}), 5):
                    yield from advancement.learn(play, who, key, free=True)
                for entry in chance.sample(BUSY_TILES.split(), 2):
                    yield from self.system.add_card(play, card(entry), who)
            yield from followers.recruit(play, who, chance.choice(("horse", "lieutenant", "local-tough", "beast")))

        self.session.do(party)
        self.states.append(contents(self.campaign))

    @rule(seed=SEEDS)
    def act(self, seed):
        # One rule with its own weights, since hypothesis would switch most of many rules off for a whole evening.
        kinds = self.weights()
        self.seed(seed).choices(list(kinds), list(kinds.values()))[0]()

    def weights(self):
        kinds = {self.from_the_sheet: 6, self.rest: 2, self.use_a_tile: 5, self.shop: 5, self.add: 3, self.move: 4}
        return kinds | {self.wait: 1, self.change_a_rule: 1, self.edit: 2}

    def from_the_sheet(self):
        who = self.someone()
        sheet = self.system.views.sheet(self.campaign, who)
        rows = [row for part in sheet.sections for row in (*getattr(part, "spells", ()), *getattr(part, "entries", ()))]
        self.take(
            (*self.system.views.actions(self.campaign, who), *(o for row in (*sheet.stats, *rows) for o in row.actions))
        )

    def rest(self):
        self.take(self.system.views.sheet(self.campaign, self.someone()).health.actions)

    def use_a_tile(self):
        tile = self.some_tile()
        self.take(self.system.views.item_actions(self.campaign, tile))

    def wait(self):
        self.take(self.system.party.clock(self.campaign)[1])

    def shop(self):
        chance, who = self.session.chance, self.someone()
        stalls = [
            stall for shop in self.system.screens_of(StoreScreen) for stall in shop.store(self.campaign, who).stalls
        ]
        self.take(action for ware in chance.choice(stalls).wares for action in ware.actions)

    def add(self):
        chance, who, slot = self.session.chance, self.someone(), self.some_slot()
        entry = chance.choice(chance.choice(list(self.system.content.catalog(None).values())))
        carrier = self.campaign.carrier(slot) or who
        adding = chance.choice((self.system.add_card, self.system.add_card, self.system.buy_card))
        self.play(intent(adding, entry, carrier.id, chance.choice((slot, None))))

    def move(self):
        tile, who = self.some_tile(), self.someone()
        choices = (
            *[intent(moves.move, tile.id, self.some_slot())] * 5,
            intent(moves.give, tile.id, who.id),
            intent(moves.drop, tile.id),
            intent(moves.turn, tile.id),
        )
        self.play(self.session.chance.choice(choices))

    def change_a_rule(self):
        chance, rules = self.session.chance, list(self.system.content.house_rules().values())
        changed = chance.choice(chance.choice((rules, rules[:9])))
        most = len(changed.choices) - 1 if changed.choices else min(changed.most, 5000)
        self.play(intent(house_rule_edits.set_house_rule, changed.key, chance.randint(changed.least, most)))

    def edit(self):
        chance, tile, who = self.session.chance, self.some_tile(), self.someone()
        choices = (
            intent(characters.delete, who.id),
            intent(characters.duplicate, who.id),
            intent(characters.set_status, who.id, chance.choice(("active", "retired", "dead"))),
            intent(roster.set_absent, who.id, not who.absent),
            intent(roster.move, who.id, chance.randint(-2, 2)),
            intent(characters.set_coins, who.id, chance.randrange(900)),
            intent(characters.set_xp, who.id, chance.randrange(6000)),
            intent(characters.set_attribute, who.id, chance.choice(list(who.attributes)), chance.randrange(18)),
            intent(characters.set_track, who.id, self.system.views.health_track, chance.randrange(3)),
            intent(tiles.click_dot, tile.id, chance.randrange(3)),
            intent(tiles.edit, tile.id, price=chance.choice((None, 0, 7)), dots=chance.randrange(4)),
            intent(tiles.edit, tile.id, width=chance.randint(1, 2), height=chance.randint(1, 2)),
            intent(tiles.remove, tile.id),
            tiles.clear_ground,
            intent(set_dice_mode, chance.choice(("table", "players", "app"))),
        )
        self.play(chance.choice(choices))

    @invariant()
    def tiles_lie_in_their_zones_and_never_overlap(self):
        campaign, zones = self.campaign, {(owner, zone.id): zone for owner, zone in self.zones()}
        reachable = [item.id for owner in (None, *campaign.characters) for item in campaign.within(owner)]
        assert sorted(reachable) == sorted(campaign.items)
        taken = Counter()
        for item in campaign.items.values():
            where = item.place.owner, item.place.zone
            zone = zones[where] if item.place.owner else None
            assert item.kind != CONDITION or (zone and zone.takes_conditions), item
            assert zone is None or not zone.is_grid or zone.holds(item.cells()), item
            taken.update((where, cell) for cell in (item.cells() if zone and zone.is_grid else [item.place.x]))
        assert all(count == 1 for count in taken.values()), taken.most_common(1)
        for (owner, key), zone in zones.items():
            assert zone.capacity is None or sum(item.slots for item in campaign.items_of(owner, key)) <= zone.capacity

    @invariant()
    def coin_tiles_match_the_totals(self):
        for who in self.campaign.characters.values():
            full, rest = divmod(max(0, who.coins - (100 if who.is_adventurer else 0)), 200)
            heaps = sorted(item.coins for item in self.campaign.items_of(who.id) if item.kind == COINS)
            assert heaps == [rest] * bool(rest) + [200] * full
        for item in self.campaign.items.values():
            assert (item.kind == COINS) == (item.coins > 0)
            assert item.coins <= 200 or item.place.owner is None

    @invariant()
    def everything_can_be_shown(self):
        campaign, system = self.campaign, self.system
        if campaign is self.checked:
            return
        self.checked = campaign
        assert invalid_records(campaign) == ()
        for who in campaign.characters.values():
            assert who.is_adventurer == (who.leader is None)
            assert who.is_adventurer or campaign.character(who.leader).is_adventurer
            sheet, track = system.views.sheet(campaign, who), who.tracks[system.views.health_track]
            assert (sheet.health.value, sheet.health.maximum) == (track.value, track.maximum)
            assert sheet.highlights == system.views.highlights(campaign, who)
            system.views.actions(campaign, who)
        for item in campaign.items.values():
            assert system.views.face(item).title
            system.views.item_actions(campaign, item)
        for who in Random(len(self.states)).sample(list(campaign.characters.values()), len(campaign.characters))[:1]:
            for stall in (
                stall for shop in system.screens_of(StoreScreen) for stall in shop.store(campaign, who).stalls
            ):
                assert len({ware.key for ware in stall.wares}) == len(stall.wares), stall.title

    def teardown(self):
        with self.folder:
            with self.session as session:
                exported = b"".join(
                    campaign_json.whole(session.campaign, session.file.log(), session.file.image)
                ).decode()
                assert all(record in exported for record in (*self.campaign.characters, *self.campaign.items))
                log = session.file.log()
                for state in reversed(self.states[:-1]):
                    session.undo()
                    assert contents(session.campaign) == state
            with Session.open(self.path) as session:
                assert (contents(session.campaign), session.file.to_undo) == (self.states[0], self.first)
                for state in self.states[1:]:
                    session.redo()
                    assert contents(session.campaign) == state
                assert session.file.log() == log
            with Session.open(self.path) as session:
                assert contents(session.campaign) == self.states[-1]


class PlayersEvening(Evening):
    """In the sample campaign, whose world is the referee's."""

    SAMPLE, ROLE = True, "player"


class RefereesEvening(Evening):
    """From the sample campaign, mostly on the referee's screens, and staying on each for a while."""

    SAMPLE = True
    screen = 0

    def weights(self):
        return super().weights() | {self.click_on_a_page: 60, self.type_on_a_page: 10, self.change_screen: 16}

    def pages(self):
        """A way to build each tab of each screen."""
        campaign, system = self.campaign, self.system
        ways = [partial(overview.page, campaign, system)]
        ways += (partial(journal.page, campaign, tab, date(2026, 3, 14)) for tab in (journal.NOTES, journal.RUMORS))
        if not TABS:
            TABS.extend(
                (screen, tab)
                for screen in system.screens_of(PageScreen)
                for tab in screen.page(campaign, "").tabs or [""]
            )
        ways += (partial(screen.page, campaign, tab) for screen, tab in TABS)
        below = [
            record.id
            for kind in (dungeons.Level, dungeons.Room, dungeons.Passage)
            for record in campaign.in_order(kind)
        ]
        for key in Random(len(self.states)).choices(below or [""], k=2):
            ways += (partial(one.page, campaign, tab_for("edit", key)) for one in system.screens_of(DungeonScreen))
        on_the_map = [record.id for kind in maps.KINDS for record in campaign.in_order(kind)] or [""]
        chosen = ["", "@3.0,4.0", *Random(len(self.states)).choices(on_the_map, k=2)]
        return ways + [partial(world.page, campaign, key) for world in system.screens_of(MapScreen) for key in chosen]

    def page(self):
        ways = self.pages()
        return ways[self.screen % len(ways)]()

    def change_screen(self):
        self.screen = self.session.chance.randrange(1000)

    def click_on_a_page(self):
        page = self.page()
        rules = list(page.rules())
        main = [action.rule for holder in (page, *page.boxes()) for action in holder.actions]
        if rules:
            self.play(self.session.chance.choice(main if main and self.session.chance.random() < 0.5 else rules))

    def type_on_a_page(self):
        chance, fields = self.session.chance, []
        for box in self.page().boxes():
            fields.append((box.rename, ""))
            for part in box.parts_shown():
                for figure in getattr(part, "figures", ()):
                    fields += [(figure.edit, figure.value), (figure.edit_maximum, 0)]
                fields.append((getattr(part, "edit", None), ""))
                if dots := getattr(part, "dots", None):
                    fields.append((dots.edit, dots))
        if fields := [(edit, like) for edit, like in fields if edit]:
            edit, like = chance.choice(fields)
            typed = (
                ("", "Wolf", "d8", "2d6 + 1", "7", "<b>") if isinstance(like, str) else (0, 1, 2, 3, 7, 40, -1, 10**8)
            )
            self.play(edit.to(chance.randint(0, like.total) if isinstance(like, Dots) else chance.choice(typed)))

    @invariant()
    def every_page_can_be_shown(self):
        pages = [way() for way in self.session.chance.sample(self.pages(), 4)]
        pages += filter(None, [self.system.party.players_fight(known_to_players(self.campaign, self.system))])
        groups = [group for page in pages for group in page.groups]
        groups += (side for page in pages if isinstance(page, FightPage) for side in (page.party, page.foes))
        if len(self.states) % 5 == 0:
            groups += (
                *(group for make in subjects(self.system).values() for group in make(self.campaign)),
                *overview.for_players(self.campaign, self.system),
            )
        for group in groups:
            assert len({box.key for box in group.boxes}) == len(group.boxes), group.title


TestEvening, TestRefereesEvening = Evening.TestCase, RefereesEvening.TestCase
TestPlayersEvening = PlayersEvening.TestCase
TestEvening.settings = TestPlayersEvening.settings = TestRefereesEvening.settings = settings(
    max_examples=int(os.environ.get("CROWNS_EVENINGS", "6")),
    stateful_step_count=60,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
