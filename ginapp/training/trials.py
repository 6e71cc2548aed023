"""Trials: each move that the actor finds close to its best is played on, with the same cards."""

import copy
from collections.abc import Iterator

import numpy as np
import torch
from numpy.typing import NDArray

from ginapp.players.gin.actions import CLOSE, SHORTLIST
from ginapp.players.gin.network import Floats, Outputs
from ginapp.training.model import Batch, Networks
from ginapp.training.observe import Sight
from ginapp.training.room import Integers, Room, Rows, look, play_all
from ginapp.training.table import CARDS, NONE, TABLE

# The critic values a branch after these many moves. Playing on to the end has no bias, but five
# times the variance.
HORIZONS = (4, 8)
EARLY_STOCK, EARLY_SHARE = 25, 0.3  # early choices are many, and teach little
_CPU_CHUNK, _CPU_GRAIN = 256, 64  # to stay in the cache, and to reuse compiled kernels

TRIAL = np.dtype(
    [
        ("table", TABLE),
        ("holds", "f2", CARDS),
        ("worth", "f4"),
        ("actions", "i1", SHORTLIST),  # the actor's choice first; `NONE` where there are fewer
        ("logits", "f4", SHORTLIST),  # below the first's
        ("values", "f4", (SHORTLIST, len(HORIZONS))),
    ],
    align=True,
)


class Frozen:
    """The networks as they stand, for play only: arrays in, arrays out."""

    def __init__(self, networks: Networks, precision: torch.dtype = torch.float32) -> None:
        self._networks = copy.deepcopy(networks).to(precision).requires_grad_(False)

    def _chunks(self, sight: Sight) -> Iterator[Batch]:
        device, count = self._networks.device, len(sight.facts)
        size = _CPU_CHUNK if device.type == "cpu" else count
        for start in range(0, count, size):
            part = Sight._make(array[start : start + size] for array in sight)
            if short := -len(part.facts) % _CPU_GRAIN:
                part = Sight._make(map(np.concatenate, zip(part, Sight.blank(short), strict=True)))
            yield Batch.of(part, device)

    @torch.inference_mode()
    def policy(self, sight: Sight) -> Outputs:
        parts = zip(*map(self._networks.policy, self._chunks(sight)), strict=True)
        return Outputs(*(torch.cat(part)[: len(sight.facts)].cpu().numpy() for part in parts))

    @torch.inference_mode()
    def worth(self, sight: Sight) -> Floats:
        parts = [self._networks.critic.worth(batch) for batch in self._chunks(sight)]
        worth: Floats = torch.cat(parts)[: len(sight.facts)].cpu().numpy()
        return worth


def _play_on(frozen: Frozen, room: Room, tables: Rows, actions: Integers) -> Floats:
    """The value of each action to its mover, at each horizon."""
    values = np.zeros((len(tables), len(HORIZONS)), np.float32)
    playing, sides = np.arange(len(tables)), np.ones(len(tables), np.float32)
    for made in range(1, HORIZONS[-1] + 1):
        results = play_all(tables, actions, room.equity)
        on = results["onward"] != 0
        passed = sum(horizon < made for horizon in HORIZONS)
        values[playing[~on], passed:] = (sides * results["reward"])[~on, None]
        if not on.any():
            break
        tables, playing, sides = tables[on], playing[on], (sides * results["onward"])[on]
        sight = look(tables)
        if made in HORIZONS:
            values[playing, passed] = sides * frozen.worth(sight)
        if made < HORIZONS[-1]:
            actions = frozen.policy(sight).actions.argmax(1)
    return values


def run_trials(frozen: Frozen, room: Room, dice: np.random.Generator) -> NDArray[np.void]:
    """Move once at every table, and return a `TRIAL` for each close choice."""
    logits, holds, worth = frozen.policy(room.look())
    actions = (-logits).argsort(1)[:, :SHORTLIST]
    below = np.take_along_axis(logits, actions, 1) - logits.max(1, keepdims=True)
    early = CARDS - room.tables["dealt"] > EARLY_STOCK
    kept = (below[:, 1] > -CLOSE) & (~early | (dice.random(len(early)) < EARLY_SHARE))
    trials = np.zeros(kept.sum(), TRIAL)
    trials["table"], trials["holds"], trials["worth"] = room.tables[kept], holds[kept], worth[kept]
    trials["actions"], trials["logits"] = np.where(below > -CLOSE, actions, NONE)[kept], below[kept]
    rows, places = np.nonzero(trials["actions"] != NONE)
    branches = trials["table"][rows], trials["actions"][rows, places].astype(np.int64)
    trials["values"][rows, places] = _play_on(frozen, room, *branches)
    room.step(actions[:, 0].copy())
    return trials
