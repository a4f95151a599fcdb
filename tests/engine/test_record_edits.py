"""Editing a record's field from a page."""

import pytest

from crowns_desktop.engine.record_edits import editing, setting
from crowns_desktop.model.journal import Rumor
from crowns_desktop.views.pages import switch


@pytest.mark.parametrize("build", [editing, lambda *named: setting(*named, ""), lambda *named: switch(*named, "Text")])
def test_a_misspelt_field_fails_before_any_click(build):
    with pytest.raises(AttributeError, match="txet"):
        build(Rumor(), "txet")
