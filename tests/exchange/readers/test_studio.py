import base64
import io

import pytest
from PIL import Image

from crowns_desktop.engine.content import library
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.session import Session
from tests.exchange.trade import SAMPLES, bring, png, shelf
from tests.helpers import refused

SAMPLE = (SAMPLES / "item-card-studio.json").read_bytes()


def test_the_sample_gives_five_cards_once(game):
    bring(game, SAMPLE)
    assert {result for result, _, _ in bring(game, SAMPLE)} == {"skipped"}
    assert shelf(game, "name", "kind", "width", "height", "dots", "damage", "price", "text", "art") == [
        ("Boar spear", "weapon", 1, 2, 3, "d10", None, "", "spear"),
        ("Candles", "gear", 1, 1, 6, "", None, "", "candle"),
        ("Quilted coat", "armor", 2, 1, 3, "1 def", None, "", "padded-armor"),
        ("Soaked", "condition", 1, 1, 0, "", None, "Matches will not light. Clears: After a fire", "peril"),
        ("Шёпот корней", "grimoire", 1, 1, 3, "", None, "Roots answer one question.", "grimoire"),
    ]
    assert shelf(game, "caption")[0] == ("Heavy",)


def test_a_picture_in_the_file_is_kept_and_one_on_the_web_is_not(trader):
    address = f"data:image/png;base64,{base64.b64encode(png()).decode()}"
    cards = f'[{{"name": "A", "imageUrl": "{address}"}}, {{"name": "B", "imageUrl": "https://example.invalid/b.png"}}]'
    (trader.folder / "cards.csv").write_text(f'{{"items": {cards}}}')
    assert "B (Its picture is on the web" in trader.output("import", "a.crowns", "cards.csv")
    with Session.open(trader.folder / "a.crowns") as session:
        kept, web = library.cards(session.campaign)
        assert (Image.open(io.BytesIO(session.file.image(kept.picture))).size, web.picture) == ((40, 20), None)


def test_a_card_too_large_to_carry_keeps_its_size(game):
    bring(game, {"items": [{"name": "Raft", "width": 5, "height": 2}]})
    game.do(tiles.add, library.cards(game.campaign)[0], game.adventurer())
    assert [(item.width, item.height) for item in game.campaign.items_of(None)] == [(5, 2)]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"usage": 10}, "The dots cannot be more than 9"),
        ({"width": "wide"}, "The width “wide” is not a whole number"),
        ({"damage": ["d6"]}, "“damage” must be text"),
        ({"imageUrl": "data:image/png;base64,AAAA"}, "Could not read its picture"),
    ],
)
def test_a_bad_card_is_named(game, fields, words):
    assert f"Card 2, “Hat”: {words}" in refused(bring, game, {"items": [{"name": "Cap"}, {"name": "Hat", **fields}]})
    assert shelf(game) == []
