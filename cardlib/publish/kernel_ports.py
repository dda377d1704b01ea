"""Kernels whose ports nothing else takes first.

Jupyter asks the system for five free ports, and the kernel binds them some seconds later. The system hands the same
numbers to outgoing connections, so when many kernels start at once one of them can die of "Address already in use".
"""

from __future__ import annotations

import random
import socket
from contextlib import suppress
from itertools import cycle, islice
from typing import Any

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

PORTS = range(20_000, 32_000)
"""Below those that Linux, macOS and Windows hand out by themselves."""

_next_ports = islice(cycle(PORTS), random.randrange(len(PORTS)), None)


def quiet_port(host: str) -> int:
    """The next of them that is free, or 0 to let Jupyter choose."""
    for port in islice(_next_ports, 200):
        with suppress(OSError), socket.socket() as probe:
            probe.bind((host, port))
            return port
    return 0


class QuietPorts(ServerKernelManager):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.cache_ports = False
        for channel in ("shell", "iopub", "stdin", "hb", "control"):
            setattr(self, f"{channel}_port", quiet_port(self.ip))
