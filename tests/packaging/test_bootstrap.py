"""The bootstrap's decisions, on a copy of the project and with no installer really run."""

import re
import shutil
import subprocess
import tomllib
from importlib.util import module_from_spec, spec_from_file_location

import pytest

from tests.support.docs import ROOT


def load(root):
    spec = spec_from_file_location("bootstrap", root / "packaging" / "bootstrap.py")
    spec.loader.exec_module(module := module_from_spec(spec))
    return module


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "project"
    shutil.copytree(ROOT / "packaging", root / "packaging")
    shutil.copy(ROOT / "pyproject.toml", root)
    return root


@pytest.fixture
def commands(monkeypatch):
    """What has been run. Making an environment leaves an empty file for its Python."""
    ran = []

    def run(command, **_):
        ran.append(" ".join(map(str, command)))
        if "venv" in command:
            python = load(ROOT.joinpath(command[-1]).parent).PYTHON
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", run)
    return ran


def prepare(root, commands, group=None):
    commands.clear()
    load(root).prepare(group)
    return "\n".join(commands)


def test_playing_installs_no_tools_and_a_second_start_nothing(root, commands):
    assert "pytest" not in prepare(root, commands).split()
    assert prepare(root, commands) == ""
    for_tests = prepare(root, commands, "dev").split()
    assert "pytest" in for_tests
    assert "--clear" not in for_tests
    assert prepare(root, commands, "dev") == prepare(root, commands) == ""


@pytest.mark.parametrize("name", ["pyproject.toml", "packaging/lock.txt"])
def test_a_changed_recipe_rebuilds(root, commands, name):
    prepare(root, commands)
    (root / name).write_bytes((root / name).read_bytes() + b"\n")
    assert "--clear" in prepare(root, commands)


def test_a_moved_folder_rebuilds(root, commands):
    prepare(root, commands)
    assert "--clear" in prepare(root.rename(root.with_name("moved")), commands)


def test_an_interrupted_set_up_starts_over(root, commands):
    def interrupt(*_):
        raise KeyboardInterrupt

    bootstrap = load(root)
    bootstrap.pip_install = interrupt
    assert bootstrap.main(["run", "engine"]) == 130
    assert "--clear" in prepare(root, commands)


@pytest.fixture
def system(monkeypatch):
    def pretend(manager, user):
        monkeypatch.setattr("shutil.which", lambda name: name == manager)
        monkeypatch.setattr("os.geteuid", lambda: user, raising=False)
        return load(ROOT)

    return pretend


def test_root_on_debian_gets_what_is_missing(system, commands):
    bootstrap = system("apt-get", user=0)
    bootstrap.install_from_system([bootstrap.FONT])
    assert re.fullmatch("apt-get install -y .* fonts-dejavu-core", commands[-1])


@pytest.mark.parametrize(
    ("manager", "user", "advice"),
    [
        ("apt-get", 1000, "sudo apt-get install libegl1"),
        ("dnf", 0, "  dnf install 'libEGL.so.1()(64bit)'"),
        ("pacman", 1000, "sudo pacman -S --needed libglvnd"),
        (None, 1000, "Debian packages: libegl1"),
    ],
)
def test_anyone_else_is_told_the_command(system, commands, manager, user, advice):
    bootstrap = system(manager, user)
    with pytest.raises(bootstrap.SetupError, match=re.escape(advice)):
        bootstrap.install_from_system([bootstrap.QT_LIBRARIES["libEGL.so.1"]])
    assert commands == []


def test_a_python_without_venv_is_told_what_to_install(root, system, commands, capsys):
    system("apt-get", user=1000)
    bootstrap = load(root)
    bootstrap.find_spec = lambda _: None
    assert bootstrap.main(["run", "engine"]) == 1
    assert re.search(r"sudo apt-get install python3\.\d+-venv", capsys.readouterr().err)


def test_the_lock_pins_every_dependency_and_names_no_source():
    def name(requirement):
        return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pins = (ROOT / "packaging" / "lock.txt").read_text(encoding="utf-8").splitlines()
    assert [pin for pin in pins if not re.fullmatch(r"[\w-]+==[\w.]+( ; [^/]+)?", pin)] == []
    wanted = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    assert set(map(name, wanted)) - set(map(name, pins)) == set()
