import subprocess
import sys

import pytest

from ginapp import __version__


def ginapp(*arguments, python=()):
    command = [sys.executable, *python, "-m", "ginapp", *map(str, arguments)]
    return subprocess.run(command, input="", capture_output=True, text=True)


def test_it_tells_its_version():
    assert ginapp("--version").stdout == f"ginapp {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["poker"], "poker"), (["engine", "--level", "god"], "god"), (["engine", "--seed"], "--seed")],
)
def test_a_bad_argument_gets_one_line_and_status_2(arguments, cause):
    done = ginapp(*arguments)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in line


def test_a_file_cannot_be_the_data_folder(tmp_path):
    (tmp_path / "file").touch()
    done = ginapp("--data-dir", tmp_path / "file")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert "can't be the data folder" in line


def test_the_engine_starts_without_qt(tmp_path):
    done = ginapp(
        "engine", "--level", "baseline", "--data-dir", tmp_path, python=["-X", "importtime"]
    )
    assert done.returncode == 0
    assert "ginapp.cli.engine" in done.stderr
    assert "PySide6" not in done.stderr
