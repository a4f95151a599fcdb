"""Campaigns play at random and send files that cross, come late and come twice."""

import io
from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import moves, slots, tiles
from crowns_desktop.exchange import versions
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.merge.merge_records import is_purse_tile
from crowns_desktop.exchange.readers import sources
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.model.item import COINS, Card
from crowns_desktop.model.journal import Note
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.systems.validation import invalid_records
from tests.helpers import Game, contents


class Tables:
    """Beside the campaigns it keeps its own account of what was gained and spent in any of them."""

    def __init__(self, system, count, whole, seed):
        self.chance, self.whole = Random(seed), whole
        self.games = [Game(system) for _ in range(count)]
        for number, game in enumerate(self.games):
            game.chance.seed(f"{seed} {number}")
        first = self.games[0]
        for _ in range(2 if whole else 1):
            first.by_chance(first.system.creation.blank_adventurer)
        self.party = [one.id for one in first.campaign.adventurers]
        for who in self.party:
            first.do(characters.set_coins, who, 250)
        self.coins, self.xp = 250 * len(self.party), 0
        self.made, self.spent, self.lines, self.post = set(), set(), [], [self.export(first)]
        for game in self.games[1:]:
            self.receive(game, self.post[0])

    def export(self, game):
        if self.whole:
            return b"".join(campaign_json.whole(game.campaign, [], None))
        return b"".join(campaign_json.of_character(game.campaign, self.party[0], None))

    def receive(self, game, file):
        game.do(rule := Import(sources.begin_file(io.BytesIO(file))(game.system)))
        assert invalid_records(game.campaign) == ()
        assert not [line for line in rule.report if line.conflict and line.key.endswith((" coins", " xp", " notes"))]
        before = contents(game.campaign)
        game.do(rule)
        assert contents(game.campaign) == before

    def play(self, game):
        chance = self.chance
        who = game.who(chance.choice(self.party))
        gear = [item for item in game.campaign.items.values() if item.kind != COINS]
        tile, amount = chance.choice(gear) if gear else None, chance.randint(-20, 25)
        match chance.randrange(10):
            case 0 | 1 if len(self.made - self.spent) < 4:
                self.made.add(name := f"Gem {len(self.made)}")
                game.by_chance(tiles.add, Card(name=name), who.id)
            case 2 if tile:
                game.do(tiles.remove, tile.id)
                self.spent.add(tile.name)
            case 3 if tile:
                game.put(replace(tile, marked=chance.randrange(4)))
            case 4 if tile:
                game.do(self.shift, tile, who.id)
            case 5:
                game.do(characters.set_coins, who.id, who.coins + amount)
                self.coins += amount
            case 6:
                game.put(replace(who, xp=who.xp + abs(amount)))
                self.xp += abs(amount)
            case 7:
                self.lines.append(line := f"Line {len(self.lines)}.")
                if self.whole and amount % 2:
                    note = game.campaign.table(Note).get("note", Note(id="note"))
                    game.put(replace(note, text=f"{note.text}\n{line}".strip()))
                else:
                    game.do(characters.set_notes, who.id, f"{who.notes}\n{line}".strip())
            case 8:
                game.do(characters.rename, who.id, f"Name {amount}")
            case 9 if tile and self.whole:
                with suppress(Refusal):
                    game.do(moves.drop, tile.id)

    def shift(self, play, tile, who):
        zones = [zone for zone in slots.zones_of(play, who).values() if not zone.locked]
        if places := [place for zone in zones for place in slots.free_places(play.campaign, zone, who, tile)]:
            moves.move(play, tile.id, self.chance.choice(places))

    def shared(self, game):
        parts = (*self.party, *([versions.WORLD] if self.whole else ()))
        records = (one for part in parts for one in versions.state_of(game.campaign, part).values())
        return {one.id: one for one in records if not is_purse_tile(one)}


@pytest.mark.parametrize(("count", "seed"), [(2, 0), (2, 1), (3, 2)])
@pytest.mark.parametrize("whole", [False, True], ids=["character", "campaign"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_they_converge_and_nothing_is_doubled_or_lost(system, whole, count, seed):
    tables = Tables(system, count, whole, seed)
    chance, games = tables.chance, tables.games
    for _ in range(90):
        game, roll = chance.choice(games), chance.random()
        if roll < 0.55:
            tables.play(game)
        elif roll < 0.72:
            tables.post.append(tables.export(game))
        else:
            tables.receive(game, chance.choice(tables.post[-3:] if roll < 0.93 else tables.post))
    for _ in range(2):
        for sender, receiver in permutations(games, 2):
            tables.receive(receiver, tables.export(sender))
    for game in games:
        assert tables.shared(game) == tables.shared(games[0])
        everyone, items = game.campaign.characters.values(), game.campaign.items.values()
        loose = sum(item.coins for item in items if not is_purse_tile(item))
        assert (sum(one.coins for one in everyone) + loose, sum(one.xp for one in everyone)) == (
            tables.coins,
            tables.xp,
        )
        names = [item.name for item in items if item.kind != COINS]
        assert len(names) == len(set(names)) and tables.made - tables.spent <= set(names)
        texts = (*(one.notes for one in everyone), *(note.text for note in game.campaign.in_order(Note)))
        assert sorted(line for text in texts for line in text.splitlines()) == sorted(tables.lines)
