"""Runs a loop of `ginapp.training.kernels` on the device that holds its tensors."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from typing import Any

import torch
from torch import Tensor

_TABLES_A_CPU_THREAD = 1024  # fewer aren't worth a thread
_GPU_BLOCKS, _GPU_THREADS_A_BLOCK = 4096, 64


@cache
def _on_gpu(loop: Callable[..., None]) -> Callable[..., None]:
    """Compile a loop as a GPU kernel, and return a function that launches it on tensors."""
    cuda: Any = import_module("numba.cuda")

    def kernel(arrays: tuple[Any, ...]) -> None:
        loop(cuda.grid(1), cuda.gridsize(1), *arrays)

    start = cuda.jit(kernel)[_GPU_BLOCKS, _GPU_THREADS_A_BLOCK]
    return lambda *tensors: start(tuple(map(cuda.as_cuda_array, tensors)))


def launch(loop: Callable[..., None], tables: Tensor, *others: Tensor) -> None:
    """Run `loop` over a batch of games, on the GPU or the CPU, changing the tensors in place."""
    if not len(tables):
        return
    if tables.is_cuda:
        _on_gpu(loop)(tables, *others)
        return
    arrays = [tensor.numpy() for tensor in (tables, *others)]
    threads = min(len(tables) // _TABLES_A_CPU_THREAD, torch.get_num_threads())
    if threads < 2:
        loop(0, 1, *arrays)
        return
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(lambda first: loop(first, threads, *arrays), range(threads)))
