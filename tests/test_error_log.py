from crowns_desktop import error_log
from crowns_desktop.cli import main
from crowns_desktop.session import Session


def test_the_command_gives_one_line_and_the_logs_path(monkeypatch, capsys, data_folder):
    monkeypatch.setattr(Session, "read", lambda path: 1 / 0)
    assert main(["export", "any.crowns"]) == 1
    log = data_folder / "errors.log"
    assert capsys.readouterr().err == f"crowns: Something went wrong (ZeroDivisionError). The details are in {log}\n"
    assert "Traceback" in log.read_text("utf-8")


def test_the_log_is_capped(data_folder):
    for _ in range(80):
        error_log.record(ValueError("\ud800" + "x" * 100_000))
    assert [path.stat().st_size <= error_log.MAX_BYTES for path in data_folder.iterdir()] == [True, True]


def test_a_log_that_cannot_be_written_is_no_second_error(data_folder, capsys):
    (data_folder / "errors.log").mkdir()
    assert "could not be written" in error_log.record(ValueError())
    assert capsys.readouterr().err == ""
