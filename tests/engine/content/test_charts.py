import pytest

from crowns_desktop.engine.content.charts import Column
from tests.helpers import refused

RANGE = Column("range", "Range", "pick", "near", {"near": "Far enough", "far": "Near", "touch": "In reach"})


@pytest.mark.parametrize(("typed", "key"), [("touch", "touch"), (" in  REACH ", "touch"), ("Near", "near")])
def test_a_pick_stores_the_key_that_is_given_or_else_that_of_the_label(typed, key):
    assert RANGE.tidy(typed) == key


def test_a_pick_shows_only_its_labels():
    assert RANGE.shown("touch") == "In reach"
    assert refused(RANGE.tidy, "Yonder") == "“Range” is one of: Far enough, Near, In reach."
