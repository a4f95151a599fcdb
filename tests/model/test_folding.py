import pytest

from crowns_desktop.model.folding import alphabetical


@pytest.mark.parametrize(
    "names",
    [
        ["Ægis", "Awl", "Écu of tin", "epee", "Épée", "Fife", "Łuk", "Lute", "Øks", "Zinc cup"],
        ["Wolf 2", "Wolf 10"],
        ["Бочка", "Верёвка", "Гвоздь", "Меч"],
    ],
)
def test_names_sort_as_in_a_dictionary(names):
    assert sorted(set(names), key=alphabetical) == names
