"""The pictures in a file. Decoding is slow, so it waits until all else in the file has proved good."""

import hashlib
import io
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from crowns_desktop import pictures
from crowns_desktop.exchange.limits import MAX_ALL_PIXELS, at_most
from crowns_desktop.exchange.parsed_file import ParsedFile
from crowns_desktop.model.dungeons import Level
from crowns_desktop.model.journal import Handout
from crowns_desktop.model.refusal import refusals_about
from crowns_desktop.model.values import Value
from crowns_desktop.progress import tracked

V = TypeVar("V", bound=Value)


class FilePictures:
    def __init__(self) -> None:
        self._found: dict[str, tuple[str, bytes, str, int]] = {}
        self._pixels = 0

    def add(self, where: str, content: bytes, name: str, key: str | None = None, side: int = pictures.SIDE) -> str:
        """Gives a key for the record to hold until `convert_all`, unless it holds one already."""
        if (key := hashlib.sha256(content).hexdigest() if key is None else key) not in self._found:
            pixels = pictures.count_pixels(io.BytesIO(content), name)
            self._pixels += pixels if pixels > side**2 else 0
            at_most(MAX_ALL_PIXELS, self._pixels, "pixels in its large pictures")
            self._found[key] = where, content, name, side
        return key

    def convert_all(self, parsed: ParsedFile, convert: Callable[[bytes, str, int], bytes]) -> ParsedFile:
        """`parsed` with its pictures as they are stored, and each record holding their hash."""
        images, digests = {}, {}
        for key, (where, content, name, side) in tracked(self._found.items(), "Reading the pictures"):
            with refusals_about(where):
                picture = convert(content, name, side)
            images[digest := hashlib.sha256(picture).hexdigest()] = picture
            if digest != key:
                digests[key] = digest

        def pictured(value: V, field: str) -> V:
            return value.with_fields({field: digests[key]}) if (key := getattr(value, field)) in digests else value

        return replace(
            parsed,
            images=images,
            cards=tuple(replace(one, card=pictured(one.card, "picture")) for one in parsed.cards),
            characters=tuple(pictured(one, "portrait") for one in parsed.characters),
            items=tuple(pictured(one, "picture") for one in parsed.items),
            records=tuple(
                pictured(one, "picture") if isinstance(one, Handout | Level) else one for one in parsed.records
            ),
        )
