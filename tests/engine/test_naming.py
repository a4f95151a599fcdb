from crowns_desktop.engine.naming import first_unused, next_in_series, numbered
from crowns_desktop.model.values import MAX_NAME


def test_a_taken_name_gains_the_first_free_number():
    assert numbered("Door", ["Trap"]) == "Door"
    assert numbered("Door", ["door", "Door 2", "Door 4"]) == "Door 3"
    assert len(numbered("x" * MAX_NAME, ["x" * MAX_NAME])) <= MAX_NAME


def test_a_table_is_read_down_and_round():
    assert [first_unused("abc", taken, 1) for taken in ("", "b", "bc", "abc")] == ["b", "c", "a", "b"]


def test_a_series_does_not_repeat_a_name_after_a_deletion():
    assert next_in_series("Area", ["The moor", "Area 2"]) == "Area 3"
    assert next_in_series("Area", ["The moor", "Area 3"]) == "Area 2"
