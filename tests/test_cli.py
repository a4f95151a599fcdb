import csv
import io
import json
import os
import subprocess
from pathlib import Path

import pypdfium2
import pytest

from crowns_desktop.cli import main
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns.combat.records import Encounter
from crowns_desktop.systems.crowns.referee.encounter import add_foes, bestiary
from tests.helpers import COMMAND, POSIX


@pytest.fixture
def crowns(tmp_path, monkeypatch, capsys):
    """Run the command in a folder that holds `party.crowns`. Returns the exit code, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return main(arguments), *capsys.readouterr()

    assert run("new", "party.crowns", "--characters", "3", "--seed", "1") == (0, "", "")
    return run


def adventurers(crowns, file="party.crowns"):
    return json.loads(crowns("export", file)[1])["characters"]


def pages(file):
    return list(pypdfium2.PdfDocument(Path(file).read_bytes()))


def test_new_makes_an_empty_campaign_named_after_its_file(crowns):
    assert crowns("new", "The Barrow Road.crowns", "--system", "Crowns") == (0, "", "")
    document = json.loads(crowns("export", "The Barrow Road.crowns")[1])
    assert [document[key] for key in ("format", "system", "name", "characters")] == [1, "crowns", "The Barrow Road", []]


@pytest.mark.parametrize(("flags", "role"), [((), "referee"), (("--role", "Player", "--sample"), "player")])
def test_new_makes_a_referees_campaign_unless_told(crowns, flags, role):
    assert crowns("new", "mine.crowns", *flags) == (0, "", "")
    assert json.loads(crowns("export", "mine.crowns")[1])["role"] == role


def test_the_same_seed_rolls_the_same_adventurers(crowns):
    crowns("new", "same.crowns", "--characters", "3", "--seed", "1")
    crowns("new", "other.crowns", "--characters", "3", "--seed", "2")
    assert adventurers(crowns) == adventurers(crowns, "same.crowns") != adventurers(crowns, "other.crowns")


def test_the_export_has_the_documented_shape(crowns):
    assert len(adventurers(crowns)) == 3
    for who in adventurers(crowns):
        assert who["name"] and who["background"] and who["items"]
        assert list(who["attributes"]) == ["COR", "SEN", "VIT", "WIL"]
        assert all(2 <= score <= 12 for score in who["attributes"].values())
        assert all(item["name"] for item in who["items"])


def test_an_export_to_a_file_is_the_same_and_changes_nothing(crowns):
    before = Path("party.crowns").read_bytes()
    note = "crowns: note: The export holds everything, secrets included. For a player, use --character.\n"
    assert crowns("export", "party.crowns", "-o", "out.json") == (0, "", note)
    assert crowns("export", "party.crowns", "-o", "out.json", "--with-secrets") == (0, "", "")
    assert Path("out.json").read_text(encoding="utf-8") == crowns("export", "party.crowns")[1]
    assert Path("party.crowns").read_bytes() == before


def test_the_catalog_has_the_documented_columns_and_kinds(crowns):
    code, text, _ = crowns("catalog")
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(text))}
    assert (code, text.splitlines()[0]) == (
        0,
        "name,kind,slots,dots,damage,price,text,group,width,height,caption,art,traits",
    )
    assert {row["kind"] for row in rows.values()} >= {"weapon", "armor", "gear", "grimoire", "potion", "condition"}
    assert list(rows["Bow"].values())[:6] == ["Bow", "weapon", "2", "3", "d8", "40"]
    assert [rows[name]["price"] for name in ("Rope, 30 ft", "Improvised shield", "Fireball")] == ["25", "0", ""]
    assert crowns("catalog", "party.crowns")[1] == crowns("catalog", "--system", "crowns")[1] == text


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_print_uses_the_paper_asked_for(crowns, paper, size):
    assert crowns("print", "party.crowns", "-o", "out.pdf", "--what", "cards", "--paper", paper) == (0, "", "")
    assert {tuple(sorted(map(round, page.get_size()))) for page in pages("out.pdf")} == {size}


def test_print_finds_one_character_whatever_the_case(crowns):
    first, *others = (who["name"] for who in adventurers(crowns))
    assert crowns("print", "party.crowns", "-o", "out.pdf", "--what", "sheets", "--character", first.upper())[0] == 0
    text = "".join(page.get_textpage().get_text_range() for page in pages("out.pdf"))
    assert [name for name in (first, *others) if name in text] == [first]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "required: COMMAND"),
        ("dance", "invalid choice"),
        ("new party.crowns", "party.crowns already exists"),
        ("new nowhere/a.crowns", "No such file or directory"),
        ("new a.crowns --system chess", "does not play “chess”"),
        ("new a.crowns --characters -1", "from 0 to 1000"),
        ("new a.crowns --characters 1001", "from 0 to 1000"),
        ("new a.crowns --seed lucky", "invalid int value"),
        pytest.param(f"new {'x' * 300}", "is too long", marks=POSIX),
        ("export gone.crowns", "there is no such file"),
        pytest.param("export two\nlines.crowns", "there is no such file", marks=POSIX),
        ("export .", "it is a folder"),
        ("export party.crowns -o party.crowns", "is a campaign"),
        ("export party.crowns -o nowhere/out.json", "No such file or directory"),
        ("catalog gone.crowns", "there is no such file"),
        ("catalog --system chess", "does not play “chess”"),
        ("print party.crowns", "required: -o"),
        ("print gone.crowns -o out.pdf", "there is no such file"),
        ("print party.crowns -o out.pdf --paper a5", "invalid choice"),
        ("print party.crowns -o out.pdf --what hats", "invalid choice"),
        ("print party.crowns -o out.pdf --character Nemo", "Nobody is called “Nemo”. The campaign has "),
        ("print party.crowns -o party.crowns --what cards", "is a campaign"),
    ],
    ids=lambda value: value[:50],
)
def test_a_refusal_is_one_line_and_touches_no_file(crowns, tmp_path, line, words):
    before = Path("party.crowns").read_bytes()
    code, output, errors = crowns(*filter(None, line.split(" ")))
    assert (code, output, errors.count("\n")) == (1, "", 1)
    assert errors.startswith("crowns: ") and words in errors
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"party.crowns": before}


def test_the_installed_command_writes_utf8_in_any_locale(tmp_path):
    Session.create(tmp_path / "a.crowns", name="Þóra 李").close()
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [COMMAND, "export", "a.crowns", "--with-secrets"], cwd=tmp_path, env=ascii_only, capture_output=True
    )
    assert (done.returncode, done.stderr, json.loads(done.stdout)["name"]) == (0, b"", "Þóra 李")


@POSIX
def test_a_reader_that_stops_early_causes_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([COMMAND, "catalog"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.fixture
def den(crowns):
    """The party's campaign has a prepared wolf, and no fight at hand."""

    def prepare(play):
        play.name = "set up"
        plan = play.add(Encounter, name="Wolf Den")
        yield from add_foes.add_several(play, plan.id, bestiary.book()["Wolf"].monster, 4)

    with Session.open(Path("party.crowns")) as session:
        session.do(prepare)
    return prepare


def test_odds_are_json_that_a_seed_repeats(crowns, den):
    before = Path("party.crowns").read_bytes()
    arguments = "odds", "party.crowns", "--encounter", " wolf  DEN", "--fights", "8", "--seed", "3"
    code, output, errors = crowns(*arguments)
    odds = json.loads(output)
    assert (code, errors, odds["fights"], odds["encounter"]) == (0, "", 8, "Wolf Den")
    assert odds["win"] + odds["all_fall"] == 1 and 0 <= odds["all_fall"] <= odds["someone_falls"] <= 1
    assert crowns(*arguments)[1] == output
    assert Path("party.crowns").read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--encounter", "Lair"), "“Wolf Den”"),
        (("--encounter", "Wolf Den", "--fights", "0"), "from 1 to 10000"),
        (("--encounter", "Wolf Den", "--fights", "10001"), "from 1 to 10000"),
        ((), "--encounter"),
    ],
)
def test_odds_refuse_in_one_line(crowns, den, arguments, words):
    code, output, errors = crowns("odds", "party.crowns", *arguments)
    assert (code, output, errors.count("\n")) == (1, "", 1) and words in errors


def test_odds_need_one_encounter_of_that_name_in_a_referees_crowns(crowns, den):
    with Session.open(Path("party.crowns")) as session:
        session.do(den)
    assert "2 encounters are called" in crowns("odds", "party.crowns", "--encounter", "Wolf Den")[2]
    crowns("new", "odd.crowns", "--system", "odd")
    assert "have no odds" in crowns("odds", "odd.crowns", "--encounter", "Wolf Den")[2]
    crowns("new", "mine.crowns", "--role", "player")
    assert "a player’s campaign" in crowns("odds", "mine.crowns", "--encounter", "Wolf Den")[2]
