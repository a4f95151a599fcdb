"""Passing files between campaigns."""

import io
import json
from pathlib import Path

from PIL import Image

from crowns_desktop import pictures
from crowns_desktop.cli import main
from crowns_desktop.engine.content import library
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.readers import sources
from crowns_desktop.exchange.writers import campaign_json

SAMPLES = Path(__file__).parent / "samples"


def png(colour="red", size=(40, 20)):
    content = io.BytesIO()
    Image.new("RGB", size, colour).save(content, "PNG")
    return content.getvalue()


def jpeg(colour="red"):
    return pictures.read_tile_picture(io.BytesIO(png(colour)), "it")


def bring(game, source):
    """Import bytes, text or a JSON document into a game, and give what happened to each name."""
    text = json.dumps(source) if isinstance(source, dict | list) else source
    rule = Import(sources.begin_file(io.BytesIO(text.encode() if isinstance(text, str) else text))(game.system))
    game.do(rule)
    return [(one.result, one.name, one.note) for one in rule.report]


def shelf(game, *fields):
    return [tuple(getattr(card, field) for field in fields) for card in library.cards(game.campaign)]


def whole(game):
    return json.loads(b"".join(campaign_json.whole(game.campaign, game.log[::-1], lambda digest: jpeg())))


def one(game, who):
    return json.loads(b"".join(campaign_json.of_character(game.campaign, who, lambda digest: jpeg())))


def unversioned(document):
    """As format 1 wrote it, with no word of what was shared."""
    return {key: part for key, part in document.items() if key != "versions"}


class Trader:
    """Runs `crowns` on files in one folder."""

    def __init__(self, folder, capture):
        self.folder, self._capture = folder, capture

    def __call__(self, *words):
        code = main([str(self.folder / word) if "." in str(word) else word for word in words])
        output, errors = self._capture.readouterr()
        return code, output.decode(), errors.decode()

    def output(self, *words):
        code, output, errors = self(*words)
        assert (code, [line for line in errors.splitlines() if not line.startswith("crowns: note:")]) == (0, [])
        return output
