from crowns_desktop.systems.crowns.state import character_state


def test_fight_wound_rest_cast_loot_shop_hire_and_level_up(player):
    edith = player.me.id
    player.give(edith, "light-armor", "grimoire-fireball")

    # A fight: a miss, a dot for a reroll, a hit.
    player.click(player.badge("Dagger"))
    assert "50%" in player.words()
    player.rolled(15)
    player.pick("Mark a dot on Dagger")
    player.rolled(4, 6)
    assert player.log()[0].startswith("Edith hits for 6")

    # A wound: the defense fails, and 2 damage carries over.
    player.press("Defend")
    player.type("10")
    player.rolled(13)
    player.pick("Mark a dot on Light armor")
    player.rolled(9, 3)
    assert (player.me.tracks["resolve"].value, player.where("Wounded")[0]) == (0, "pack")
    player.press("End the fight")
    player.rolled(5, 1)
    assert (player.item("Dagger").marked, player.item("Light armor").marked) == (2, 1)

    player.offer("Rest")
    player.pick("Short rest")
    player.rolled("2 3")
    assert player.me.tracks["resolve"].value == 5
    assert "turn 3" in player.named("Clock").text()

    player.drag(player.tile("Fireball"), player.slot("hands", 0, 1))
    player.offer("Cast 3")
    player.rolled("2 4 6")
    assert player.item("Fireball").marked == 2
    assert any("15 damage" in line for line in player.log())

    player.press("Treasure")
    player.choose("Find treasure")
    player.pick("Crowns")
    player.type("1,000")
    player.drag(player.tile("Crowns"), player.roster("Godric"))
    player.press("Treasure")
    player.choose("Bring it home")
    player.press("Share the xp")
    assert [one.xp for one in player.controller.campaign.adventurers] == [500, 500]

    player.press("Market")
    player.click(player.roster("Godric"))
    player.fill("Search the market", "shield")
    player.offer("Buy", on="Shield")
    assert (player.me.coins, player.where("Shield")[0]) == (980, "hands")

    player.press("Hire")
    player.offer("Ask around", on="Torchbearer")
    player.rolled(2)
    player.pick("Take on 1")
    player.rolled("66 12 34 56", 3)
    player.fill("Answer", "Holt")
    assert (player.character("Holt").attributes["COR"], character_state(player.character("Holt")).wage) == (9, 3)

    player.press("Sheet")
    player.press("Level up")
    player.rolled(2, "20 1 1 1")
    player.pick("WIL")
    assert (player.me.tracks["resolve"].maximum, list(player.me.attributes.values())) == (8, [11, 10, 10, 11])
    player.press("Feats")
    player.offer("Learn", on="Scavenger")
    assert "0 xp to spend, of 500" in player.words()

    player.relaunch()
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert (player.me.attributes["COR"], character_state(player.me).feats) == (10, {})
