"""The revisions lead to the tables that the models declare, and stay frozen."""

import ast
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from crowns_desktop.model import format_1_bonuses
from crowns_desktop.session import Session
from crowns_desktop.storage.database.connection import connect
from crowns_desktop.storage.database.file_format import FORMAT
from crowns_desktop.storage.migrations import ladder, rewriting
from crowns_desktop.storage.tables.record_rows import all_tables
from tests.storage.migrations.old_files import FORMATS
from tests.storage.test_campaign_file import query


def layout(path):
    """What Alembic's comparison leaves out: primary keys, and when a reference is checked."""
    tables = query(path, "SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    return {
        name: (
            query(path, f"SELECT name, pk FROM pragma_table_info('{name}') WHERE pk ORDER BY pk"),
            sorted(query(path, f"SELECT [from], [table], [to], on_delete FROM pragma_foreign_key_list('{name}')")),
            declared.count("DEFERRABLE INITIALLY DEFERRED"),
        )
        for name, declared in tables
    }


@pytest.mark.parametrize("saved", sorted(FORMATS.glob("*/odd.crowns")), ids=lambda path: path.parent.name)
def test_an_upgraded_file_has_the_tables_of_a_new_one(saved, session, tmp_path):
    """If this fails, a record or a row class has changed, and needs a migration."""
    (path := tmp_path / "old.crowns").write_bytes(saved.read_bytes())
    Session.open(path).close()
    with connect(path) as connection:
        assert compare_metadata(MigrationContext.configure(connection), all_tables()) == []
    assert layout(path) == layout(session.file.path)


def test_there_is_a_revision_for_each_format():
    assert [int(script.revision) for script in ladder.revisions()] == list(range(2, FORMAT + 1))


@pytest.mark.parametrize(
    "source",
    [rewriting.__file__, format_1_bonuses.__file__, *(script.path for script in ladder.revisions())],
    ids=lambda path: Path(path).stem,
)
def test_a_migration_imports_nothing_that_changes_with_the_records(source):
    imported = set()
    for node in ast.walk(ast.parse(Path(source).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            imported |= {".".join(filter(None, (getattr(node, "module", ""), one.name))) for one in node.names}
    allowed = (
        "errors.UNREADABLE",
        "history.edits",
        "migrations.rewriting.rewrite_records",
        "migrations.rewriting.Fields",
    )
    ours = {name for name in imported if name.startswith("crowns_")}
    assert ours <= {format_1_bonuses.__name__, *(f"crowns_desktop.storage.{name}" for name in allowed)}
