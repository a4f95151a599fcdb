"""A user's picture, made into a portrait or the picture on a tile."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from PIL import ExifTags, Image, ImageOps

from crowns_desktop.model.character import Crop
from crowns_desktop.model.refusal import Refusal

MAX_PIXELS = 64_000_000
SIDE = 512
PORTRAIT_SIDE = 1024
HANDOUT_SIDE = 1920
MAP_SIDE = 4096
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


def read_portrait(path: Path) -> bytes:
    """A JPEG of the whole picture, so that it can be cropped again, and large enough to zoom into."""
    return _shrunk(_read(path, path.name), PORTRAIT_SIDE)


def read_tile_picture(source: Path | BinaryIO, name: str, side: int = SIDE) -> bytes:
    """A JPEG of the whole picture, in its own proportions."""
    return _shrunk(_read(source, name, side), side)


def as_stored(content: bytes, name: str, side: int) -> bytes:
    """A picture from an export: the same bytes if they are a whole JPEG such as we make, so that its hash holds."""
    picture = _read(io.BytesIO(content), name, side)
    return content if content.startswith(b"\xff\xd8") and max(picture.size) <= side else _shrunk(picture, side)


def cropped(portrait: bytes, crop: Crop) -> bytes:
    """A JPEG of the square alone, so that nothing outside it gets into a PDF."""
    picture = _read(io.BytesIO(portrait), "the portrait")
    left, top, side = crop.square(*picture.size)
    box = (left, top, min(picture.width, left + side), min(picture.height, top + side))
    return _on_white(picture.resize((SIDE, SIDE), box=box))


def count_pixels(source: BinaryIO, name: str) -> int:
    """Without decoding it. What damage can be seen so is refused."""
    with _opened(source, name) as picture:
        picture.verify()
        return picture.width * picture.height


def _read(source: Path | BinaryIO, name: str, side: int = SIDE) -> Image.Image:
    """A large one is shrunk a strip at a time, since each whole copy would take hundreds of megabytes."""
    with _opened(source, name) as picture:
        picture.draft("RGB", (max(side, 2 * SIDE),) * 2)
        width, height = _upright(picture).size
        factor = max(1, math.isqrt(width * height) // max(side, 3 * SIDE))
        small = Image.new("RGBA", (math.ceil(width / factor), math.ceil(height / factor)))
        for top in range(0, height, step := factor * max(1, SIDE**2 // width)):
            strip = picture.crop((0, top, width, min(height, top + step)))
            small.paste(_eight_bit(strip).convert("RGBA").reduce(factor), (0, top // factor))
        return small


@contextmanager
def _opened(source: Path | BinaryIO, name: str) -> Iterator[Image.Image]:
    too_large = f"{name} is too large: a picture can have at most {MAX_PIXELS // 1_000_000} million pixels."
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=FORMATS) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise Refusal(too_large)
            yield picture
    except Image.DecompressionBombError as error:
        raise Refusal(too_large) from error
    except (OSError, ValueError, SyntaxError, IndexError) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or not a PNG, JPEG, WebP, GIF, BMP or TIFF picture"
        raise Refusal(f"Could not read {name}: {cause}.") from error


def _shrunk(picture: Image.Image, side: int) -> bytes:
    picture.thumbnail((side, side))
    return _on_white(picture)


def _on_white(picture: Image.Image) -> bytes:
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    content = io.BytesIO()
    paper.save(content, "JPEG", quality=90)
    return content.getvalue()


def _upright(picture: Image.Image) -> Image.Image:
    """Pillow writes the other EXIF tags back after turning, and fails on any that a camera got wrong."""
    picture.load()
    exif = picture.getexif()
    for tag in set(exif) - {ExifTags.Base.Orientation}:
        del exif[tag]
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _eight_bit(picture: Image.Image) -> Image.Image:
    """`convert` clips a 16-bit scan to white instead of scaling it."""
    return picture.convert("I").point(lambda grey: grey / 257) if picture.mode.startswith("I;16") else picture


def in_grey(jpeg: bytes) -> bytes:
    grey = io.BytesIO()
    Image.open(io.BytesIO(jpeg)).convert("L").save(grey, "JPEG", quality=90)
    return grey.getvalue()
