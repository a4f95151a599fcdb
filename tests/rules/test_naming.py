from crowns_desktop.model.values import MAX_NAME
from crowns_desktop.rules.naming import first_unused, numbered


def test_a_taken_name_gains_the_first_free_number():
    assert numbered("Door", ["Trap"]) == "Door"
    assert numbered("Door", ["door", "Door 2", "Door 4"]) == "Door 3"
    assert len(numbered("x" * MAX_NAME, ["x" * MAX_NAME])) <= MAX_NAME


def test_a_table_is_read_down_and_round():
    assert [first_unused("abc", taken, 1) for taken in ("", "b", "bc", "abc")] == ["b", "c", "a", "b"]
