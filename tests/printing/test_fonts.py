import pytest
from PySide6.QtGui import QRawFont

import crowns_resources


@pytest.mark.parametrize("style", crowns_resources.font_files())
def test_the_listed_characters_are_those_that_spectral_has(qapp, style):
    font = QRawFont(str(crowns_resources.font_files()[style]), 12)
    printable = {one for one in map(chr, range(0x20, 0x10000)) if one.isprintable()}
    has = {one for one in printable if font.supportsCharacter(ord(one))}
    assert crowns_resources.font_characters() & printable == has
