import io
import struct

import pytest
from PIL import ExifTags, Image

from crowns_desktop.model.character import Crop
from crowns_desktop.pictures import cropped, read_portrait
from tests.helpers import refused

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def colour(path, x=256, y=256):
    return pytest.approx(Image.open(io.BytesIO(cropped(read_portrait(path), Crop()))).getpixel((x, y)), abs=8)


def red_then_blue():
    picture = Image.new("RGB", (64, 64), BLUE)
    picture.paste(RED, (0, 0, 32, 64))
    return picture


def on_its_side():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return exif


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp", "gif", "bmp", "tiff"])
def test_any_usual_picture_is_kept_whole_as_a_jpeg(tmp_path, suffix):
    Image.new("RGB", (30, 90), RED).save(path := tmp_path / f"face.{suffix}")
    portrait = Image.open(io.BytesIO(read_portrait(path)))
    assert (portrait.format, portrait.size, colour(path)) == ("JPEG", (30, 90), RED)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tiff"])
def test_a_photo_taken_sideways_is_turned_upright(tmp_path, suffix):
    red_then_blue().save(path := tmp_path / f"photo.{suffix}", exif=on_its_side())
    assert (colour(path, y=50), colour(path, y=460)) == (RED, BLUE)


def test_a_cameras_faulty_tag_does_not_spoil_the_photo(tmp_path):
    exif = on_its_side()
    exif[ExifTags.Base.Make] = "cam"
    make, resolution = (struct.pack(">HH", tag, 2) for tag in (ExifTags.Base.Make, ExifTags.Base.XResolution))
    red_then_blue().save(path := tmp_path / "photo.jpg", exif=exif.tobytes().replace(make, resolution))
    assert (colour(path, y=50), colour(path, y=460)) == (RED, BLUE)


def test_transparency_becomes_white_paper(tmp_path):
    Image.new("RGBA", (8, 8), (0, 0, 0, 0)).save(path := tmp_path / "token.png")
    assert colour(path) == WHITE


def test_a_sixteen_bit_scan_keeps_its_greys(tmp_path):
    Image.new("I;16", (8, 8), 0x8000).save(path := tmp_path / "scan.png")
    assert colour(path) == (128, 128, 128)


def test_what_is_not_a_whole_picture_is_refused(tmp_path):
    red_then_blue().save(path := tmp_path / "face.png")
    for content in (path.read_bytes()[:80], b"", b"<svg/>"):
        path.write_bytes(content)
        assert refused(read_portrait, path).startswith("Could not read face.png: it is damaged, or not a PNG")
    assert refused(read_portrait, tmp_path / "gone.png") == "Could not read gone.png: No such file or directory."


@pytest.mark.parametrize("side", [8001, 10_000, 30_000])
def test_too_large_a_picture_is_refused_before_it_is_decoded(tmp_path, side):
    Image.new("RGB", (1, 1)).save(path := tmp_path / "map.bmp")
    header = path.read_bytes()
    path.write_bytes(header[:18] + struct.pack("<ii", side, side) + header[26:])
    assert refused(read_portrait, path) == "map.bmp is too large: a picture can have at most 64 million pixels."
