"""One player's evening with a referee who only talks, by clicks and keys, in each game."""

from dataclasses import dataclass

import pytest

from crowns_desktop.systems.registry import system_named
from crowns_ui.screens.sheet.header import XpBar
from tests.ui.screens.test_history import changes, click_step


@dataclass
class Game:
    system: str
    track: str
    weapon: str
    attack_dice: tuple[int, ...]
    attack_ends: str


GAMES = [
    Game("crowns", "resolve", "Dagger", (4, 5), "Ida hits for 5."),
    Game("crowns2", "resolve", "Longsword", (7,), "Ida hits for 2, at power 7."),
    Game("odd", "hp", "Saber", (5,), "Ida hits for 5."),
]


def add_item(player, name, made_up=False):
    player.press("+ Add an item")
    player.type(name, enter=not made_up)
    if made_up:
        player.press("+ Make a tile")
    player.keys("Esc")


def type_xp(player, text):
    if player.controller.system.id == "crowns2":
        player.click(player.stat("XP"))
    else:
        player.click(player.one(XpBar))
    player.type(text)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.system)
def test_an_evening(newcomer, game):
    player = newcomer
    player.pick(system_named(game.system).name)
    player.pick("I play")
    player.press("New campaign")
    player.press("Copy from paper")
    player.type("Ida")
    stats = {stat.key: stat.label for stat in player.controller.sheet(player.me.id).stats}
    score = list(player.me.attributes)[-1]
    for key in player.me.attributes:
        player.click(player.pencil(stats[key]))
        player.type("10")
    player.click(player.stat(stats[game.track]))
    player.type("9/9")
    add_item(player, game.weapon)

    player.keys("Ctrl+Shift+D")
    player.type("6")
    assert (player.me.tracks[game.track].value, player.controller.waiting) == (3, None)

    player.click(player.badge(game.weapon))
    player.rolled(*game.attack_dice)
    assert player.controller.waiting is None and player.log()[0].startswith(game.attack_ends)

    add_item(player, "Rope of mistakes", made_up=True)
    add_item(player, "Humming key", made_up=True)

    player.press("+ Add an effect")
    player.type("Cursed", enter=False)
    player.press(score)
    player.press("Until dawn")

    type_xp(player, "+340")

    player.press("Time passes")
    player.choose("An hour passes")
    if game.system == "crowns":
        player.rolled(5)
        assert player.item("Dagger").marked == 1

    player.go_to("History")
    click_step(player, next(words for words in changes(player) if words.startswith("Rope of mistakes")))
    player.press("Take back this step")

    player.relaunch()
    campaign, sheet = player.controller.campaign, player.controller.sheet(player.me.id)
    assert {item.name for item in campaign.items.values()} == {game.weapon, "Humming key"}
    assert player.item("Humming key").art == "key"
    assert (player.me.tracks[game.track].value, player.me.xp) == (3, 340)
    assert player.controller.system.minutes(campaign) == 60
    assert next((stat.value, stat.moved_by) for stat in sheet.stats if stat.key == score) == (9, "−1 Cursed")
    player.go_to("Sheet")
    effects = player.named("Effects").rows
    assert [effects.words(row) for row in effects.rows] == [f"Cursed. −1 {score}, until dawn, 23 hours left."]
