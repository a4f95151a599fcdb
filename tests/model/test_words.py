from crowns_desktop.model.words import capitalized, counted


def test_a_count_agrees_with_its_noun():
    assert [counted(number, "turn") for number in (0, 1, 1200)] == ["0 turns", "1 turn", "1,200 turns"]
    assert counted(0, "dot", "no") == "no dots"


def test_only_the_first_letter_is_changed():
    assert (capitalized("save WIL"), capitalized("")) == ("Save WIL", "")
