import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from crowns_desktop.storage.history import edits

PROSE = "".join(f"On day {day} we went further down, and found little. " for day in range(380))

texts = st.lists(st.sampled_from(["", "a", ". ", "\n", "Þóra owes the abbey fifty crowns.", "x" * 150]), max_size=12)
keys = st.sampled_from("abcd")
values = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | texts.map("".join),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=8,
)
objects = st.dictionaries(keys, values, max_size=4)
records = st.none() | st.builds(lambda text, extras: {"text": "".join(text), "extras": extras}, texts, objects)


@given(records, records)
@example({"extras": {"a": 1, "b": 2, "c": 3}}, {"extras": {"d": 0, "b": True, "e": 4}})
@example({"extras": {"a": 1, "b": 2}}, {"extras": {"b": 2, "a": 1}})
def test_edits_lead_there_and_back_down_to_the_order_of_keys(before, after):
    untouched = json.dumps(before)
    stored = json.loads(json.dumps(edits.between(before, after)))
    assert json.dumps(edits.apply(before, stored)) == json.dumps(after)
    assert json.dumps(edits.apply(after, edits.inverse(stored))) == json.dumps(before) == untouched


def test_the_stored_encoding_stays_as_it_is():
    before = {"xp": 1, "notes": "x" * 300, "extras": {"gone": 1}, "rows": [1, 2], "tracks": [{"value": 5}]}
    after = {"xp": 2, "notes": "x" * 300 + "!", "extras": {"new": 2}, "rows": [1, 9, 2], "tracks": [{"value": 4}]}
    assert edits.between(None, before) == [{"path": [], "before": None, "after": before}]
    assert edits.between(before, after) == [
        {"path": ["xp"], "before": 1, "after": 2},
        {"path": ["notes"], "before": "", "after": "!", "start": 300},
        {"path": ["extras", "gone"], "before": 1, "index": 0},
        {"path": ["extras", "new"], "after": 2, "index": 0},
        {"path": ["rows"], "before": [], "after": [9], "start": 1},
        {"path": ["tracks", 0, "value"], "before": 5, "after": 4},
    ]


@pytest.mark.parametrize(
    "edited", [f"{PROSE}!", PROSE.replace("day 200", "night 200"), f"Dear diary. {PROSE[:9000]}{PROSE[9020:]} The end"]
)
def test_small_edits_of_a_long_text_are_small(edited):
    found = edits.between({"notes": PROSE}, {"notes": edited})
    assert len(json.dumps(found)) < 500 and edits.apply({"notes": PROSE}, found) == {"notes": edited}


@pytest.mark.parametrize("present", [None, {"notes": "Something else"}, {}])
def test_edits_that_do_not_fit_are_not_applied(present):
    with pytest.raises((ValueError, LookupError, AttributeError)):
        edits.apply(present, edits.between({"notes": PROSE}, {"notes": PROSE[:-9]}))
