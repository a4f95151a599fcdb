from crowns_desktop.commands.naming import encounter_named


def test_a_name_is_found_as_a_keyboard_types_it():
    assert encounter_named({"guard": "The king’s guard", "inn": "The inn"}, " the KING's  guard") == "guard"
