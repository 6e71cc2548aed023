from functools import cache

import pytest
from nacl import bindings

_REMEMBERING = cache(bindings.crypto_scalarmult_ed25519_noclamp)


@pytest.fixture(autouse=True)
def _quick_group(monkeypatch):
    """The same shuffles are made and checked over and over."""
    monkeypatch.setattr(bindings, "crypto_scalarmult_ed25519_noclamp", _REMEMBERING)
