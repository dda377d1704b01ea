"""A starting kernel's ports cannot be taken by a connection that the system numbers meanwhile."""

import socket

from cardlib.publish.kernel_ports import PORTS, QuietPorts, quiet_port


def test_kernels_that_start_together_get_different_ports_below_the_systems_own():
    ports = [port for _ in range(40) for port in QuietPorts().ports]
    assert len(set(ports)) == 200
    assert all(port in PORTS for port in ports)


def test_a_port_in_use_is_passed_over():
    last = quiet_port("127.0.0.1")
    with socket.create_server(("127.0.0.1", PORTS[(PORTS.index(last) + 1) % len(PORTS)])) as taken:
        assert quiet_port("127.0.0.1") not in (0, last, taken.getsockname()[1])
