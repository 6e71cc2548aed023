"""Starting other programs from the bundle, without the bundle's libraries in their paths."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

# PyInstaller and its hooks for Qt put the bundle's folders into these.
_SEARCH_PATHS = "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"


def _set_variables(variables: Mapping[str, str | None]) -> None:
    for name, value in variables.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value


def _set_dll_folder(folder: str | None) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)


def _without(bundle: str, search_path: str) -> str | None:
    folders = search_path.split(os.pathsep)
    return (
        os.pathsep.join(each for each in folders if not Path(each).is_relative_to(bundle)) or None
    )


@contextmanager
def players_environment() -> Iterator[None]:
    """Restore the user's own library search paths, for starting another program in this context.

    A PyInstaller build points them at its own libraries, which can break other programs.
    """
    if (bundle := getattr(sys, "_MEIPASS", None)) is None:
        yield
        return
    theirs = {name: _without(bundle, os.environ.get(name, "")) for name in _SEARCH_PATHS}
    # The program may be this bundle, which would take itself for a worker that is already set up.
    theirs["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    ours = {name: os.environ.get(name) for name in theirs}
    _set_variables(theirs)
    _set_dll_folder(None)
    try:
        yield
    finally:
        _set_variables(ours)
        _set_dll_folder(bundle)
