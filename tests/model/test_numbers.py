import pytest

from crowns_desktop.model.numbers import read_number
from tests.helpers import refused


@pytest.mark.parametrize("typed", ["1200", " 1,200 ", "1.200", "1 200c", "1200 Crowns", "1200xp"])
def test_a_number_is_read_as_people_write_it(typed):
    assert read_number(typed, 5) == 1200


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("+25", 125),
        ("+ 1,000", 1100),
        ("-3", 97),
        ("−3", 97),
        ("—3", 97),
        ("+1\u202f000 xp", 1100),
        ("100 - 30", 70),
        ("1,200+340", 1540),
    ],
)
def test_a_sign_changes_the_present_number(typed, result):
    assert read_number(typed, 100) == result


@pytest.mark.parametrize("typed", ["", "+", "1.5", "ten", "2d6", "1-2", "9" * 5000], ids=lambda typed: typed[:5])
def test_anything_else_is_refused(typed):
    assert "is not a whole number" in refused(read_number, typed)
