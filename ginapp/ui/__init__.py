"""The window. The only package that imports Qt."""

import builtins
from importlib import import_module

# For its `__feature__` option, which is not used here, PySide installs a hook that reads and keeps
# the source of every later import. That slows the start, and holds 10 MB.
_plain_import = builtins.__import__
import_module("PySide6.QtCore")
builtins.__import__ = _plain_import
