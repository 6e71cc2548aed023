"""The licence notices of everything in the bundle that is not ours."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_QT = """Qt and PySide6 are used, unchanged, under the GNU Lesser General Public License version 3.
Its text follows, and then that of the GNU General Public License, on which it builds.
Their source is at https://download.qt.io/official_releases/. They are shared libraries in this
app's folder, and you may replace them with your own builds. The notices of the code within Qt are
at https://doc.qt.io/qt-6/licenses-used-in-qt.html."""

_OPENSSL = """Python and cryptography use OpenSSL (https://www.openssl.org),
under the licence below.

Copyright The OpenSSL Project Authors.
Copyright 1995-1998 Eric A. Young and Tim J. Hudson."""

_ZEROCONF = """python-zeroconf is used, unchanged, under the GNU Lesser General Public License
version 2.1 or later, whose text is with its own notice below. Its source is at
https://github.com/python-zeroconf/python-zeroconf. It lies in this app's folder as separate files,
and you may replace them with your own."""

Notice = tuple[str, str]


def _with_licences(notice: str, *names: str) -> str:
    folder = Path(__file__).with_name("licences")
    texts = [(folder / f"{name}.txt").read_text(encoding="utf-8") for name in names]
    return "\n\n".join([notice, *texts])


def _needed_by(name: str) -> list[Distribution]:
    """With what their extras bring, as in `twisted[tls]`."""
    wanted = [(distribution(name).name, "")]
    for package, extra in wanted:
        for needed in map(Requirement, distribution(package).requires or []):
            if not needed.marker or needed.marker.evaluate({"extra": extra}):
                parts = ((distribution(needed.name).name, each) for each in ("", *needed.extras))
                wanted += [part for part in parts if part not in wanted]
    return [distribution(package) for package, extra in wanted[1:] if not extra]


def _packages() -> Iterator[Notice]:
    for package in [*_needed_by("ginapp"), distribution("pyinstaller")]:
        papers = [
            file.read_text(encoding="utf-8")
            for file in package.files or []
            if ".dist-info" in file.parts[0] and file.name.upper().startswith(("LICEN", "COPYING"))
        ]
        declared = package.metadata.get_all("License-Expression") or package.metadata.get_all(
            "License"
        )
        if not papers and not declared:
            raise SystemExit(f"{package.name} names no licence.")
        yield f"{package.name} {package.version}", "\n\n".join(papers or declared or [])


def _python() -> Notice:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    files = [file for place in places for file in place.glob("LICENSE*.txt")]
    text = (
        files[0].read_text(encoding="utf-8") if files else "https://docs.python.org/3/license.html"
    )
    return f"Python {sysconfig.get_python_version()}", text


def _system_libraries(app: Path) -> Iterator[Notice]:
    """On Debian and Ubuntu, the notices of the system's libraries that were copied in."""
    libraries = [
        f"*/{file.name}" for file in app.glob("_internal/lib*.so*") if not file.is_symlink()
    ]
    if not libraries or not shutil.which("dpkg-query"):
        return
    owners = subprocess.run(["dpkg-query", "-S", *libraries], capture_output=True, text=True).stdout
    papers = [
        Path("/usr/share/doc", name, "copyright")
        for name in sorted({line.split(":")[0] for line in owners.splitlines()})
    ]
    papers += sorted(Path("/usr/share/common-licenses").glob("*GPL-2*"))
    for paper in filter(Path.exists, papers):
        title = paper.parent.name if paper.name == "copyright" else paper.name
        yield title, paper.read_text(encoding="utf-8", errors="replace")


def third_party_notices(app: Path) -> str:
    notices = [
        ("Qt", _with_licences(_QT, "LGPL-3.0", "GPL-3.0")),
        _python(),
        ("OpenSSL", _with_licences(_OPENSSL, "Apache-2.0")),
        ("python-zeroconf", _ZEROCONF),
        *_packages(),
        *_system_libraries(app),
    ]
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in notices)
