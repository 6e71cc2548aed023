"""Numba's decorator, with the types of the function that it wraps."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """Without the interpreter's lock, so that threads can share out the tables."""
    return cast(_Function, numba.njit(cache=True, nogil=True)(function))
