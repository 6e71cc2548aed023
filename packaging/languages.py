"""Starts or updates a translation, and compiles it: `python packaging/languages.py de`."""

import ast
import json
import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]


def sentences() -> set[str]:
    """Every literal that the source hands to `tr` or `later`."""
    found = set()
    for path in (ROOT / "ginapp").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr" | "later"), [ast.Constant(str(text)), *_]):
                    found.add(text)
    return found


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, *arguments], check=True)


def update(language: str, folder: Path) -> None:
    """Sentences that are already translated stay so."""
    catalogue = folder / f"ginapp_{language}.ts"
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        # Qt's scanner files a sentence under the class that says it, but all ours share a context.
        listing = Path(scratch, "sentences.cpp")
        quoted = (json.dumps(text, ensure_ascii=False) for text in sorted(sentences()))
        listing.write_text("".join(f'QT_TRANSLATE_NOOP("ginapp", {q});\n' for q in quoted), "utf-8")
        _run("lupdate", listing, "-locations", "none", "-no-obsolete", "-ts", catalogue)
    _run("lrelease", catalogue)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not re.fullmatch(r"[a-z]{2,3}(_[A-Za-z0-9]+)*", sys.argv[1]):
        sys.exit(__doc__)
    update(sys.argv[1], ROOT / "resources" / "languages")
