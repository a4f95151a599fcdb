import base64
import json

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import moves
from crowns_desktop.exchange.writers import campaign_json


def test_the_export_nests_followers_and_keeps_the_ground_log_and_portraits(game):
    edith = game.adventurer(COR=9)
    game.give(edith, "rope", "pack", 0, 1, marked=2)
    game.give(game.follower(edith, "horse"), "saddle")
    game.do(moves.drop, game.give(edith, "net"))
    game.do(characters.set_portrait, edith, b"jpeg")
    document = json.loads(b"".join(campaign_json.whole(game.campaign, game.log[::-1], lambda digest: b"jpeg")))
    (who,) = document["characters"]
    (rope,) = who["items"]
    assert (who["name"], who["attributes"]["COR"], rope["name"], rope["marked"]) == ("Edith", 9, "Rope, 30 ft", 2)
    assert rope["place"] == {"zone": "pack", "x": 0, "y": 1, "turned": False}
    assert [(f["role"], f["items"][0]["name"]) for f in who["followers"]] == [("horse", "Saddle")]
    assert [item["name"] for item in document["ground"]] == ["Net"]
    assert [line["title"] for line in document["log"]] == ["Bramble follows Edith", "Edith drops Net"]
    assert base64.b64decode(document["images"][who["portrait"]]) == b"jpeg"
