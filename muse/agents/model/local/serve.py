"""llama.cpp's own server, inside this process."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import xllamacpp

from muse.errors import MuseError

_ROOM_FOR_A_REPLY = 1024


@contextmanager
def serving(path: Path, budget: int, threads: int | None) -> Iterator[tuple[str, str]]:
    """The base URL and key of a server on a free loopback port."""
    key = secrets.token_urlsafe(24)  # without one, any web page could use the server
    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [key]
    params.ui = False
    params.verbosity = -1
    params.n_ctx = budget + _ROOM_FOR_A_REPLY
    params.n_parallel = 1
    params.cache_ram_mib = 1024
    params.enable_reasoning = 0
    # On a CPU, with a prompt of this length, flash attention is a third slower.
    params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    if threads:
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    try:
        server = xllamacpp.Server(params)
    except RuntimeError:
        raise MuseError(
            f"{path} cannot be loaded: it is damaged, too new for xllamacpp, or too big for memory."
        ) from None
    try:
        yield f"{server.listening_address}/v1", key
    finally:
        del server  # which is what stops it
