"""What the server prints for phones: its addresses, and a QR code."""

import io
import socket
import sys

import ifaddr
import pyte
import pytest

from playmat_web import console
from playmat_web.invitation import qr_code
from playmat_web.net.listening import lan_addresses, listen

LINK = "http://192.168.1.20:8642/"


def adapters(found):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]


@pytest.mark.parametrize("wifi", ["10.0.0.5", "172.20.10.2", "192.168.1.20"])
@pytest.mark.parametrize(
    ("real", "virtual"),
    [
        ("wlan0", "docker0"),
        ("en0", "bridge100"),
        ("en0", "vnic0"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Hyper-V Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "TAP-Windows Adapter V9"),
        ("Realtek PCIe GbE Family Controller", "WireGuard Tunnel"),
    ],
)
def test_the_address_of_a_real_adapter_comes_first(real, virtual, wifi):
    found = {"lo": "127.0.0.1", virtual: "192.168.64.1", "eth1": "169.254.3.3", real: wifi}
    assert lan_addresses(adapters(found)) == [wifi, "192.168.64.1"]


def test_a_machine_on_no_network_has_an_address_all_the_same():
    assert lan_addresses(adapters({"lo": "127.0.0.1", "eth1": "169.254.3.3"})) == ["169.254.3.3"]
    assert lan_addresses(adapters({"lo": "127.0.0.1"})) == lan_addresses([]) == ["127.0.0.1"]


def test_the_machines_name_and_its_other_addresses_are_offered(monkeypatch, capsys):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters({"bridge100": "192.168.64.1", "en0": "10.0.0.5"}))
    monkeypatch.setattr(socket, "gethostname", lambda: "Anns-Mac.lan")
    listener = listen(None, 0, lan=True)
    with listener.socket:
        port = listener.socket.getsockname()[1]
    console.announce(listener.url, listener.is_public, "--lan", listener.other_urls)
    printed = capsys.readouterr()
    assert printed.out.splitlines()[0] == f"http://10.0.0.5:{port}/"
    assert printed.err.split()[-2:] == [f"http://anns-mac.local:{port}/", f"http://192.168.64.1:{port}/"]
    assert "anns-mac.local" in listener.own_names


@pytest.mark.parametrize(
    ("columns", "lines", "encoding", "is_full_size"),
    [(80, 50, "utf-8", True), (80, 24, "utf-8", False), (50, 50, "utf-8", False), (80, 24, "cp1252", True)],
)
def test_the_qr_code_is_black_on_white_and_as_large_as_fits(monkeypatch, columns, lines, encoding, is_full_size):
    output = io.TextIOWrapper(io.BytesIO(), encoding, newline="\r\n", write_through=True)
    output.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", output)
    for name, value in {"COLUMNS": columns, "LINES": lines, "NO_COLOR": 1, "TERM": "xterm"}.items():
        monkeypatch.setenv(name, str(value))
    console.announce(LINK, True, "--lan")
    screen = pyte.Screen(columns, 50)
    pyte.Stream(screen).feed(output.buffer.getvalue().decode(encoding))

    def module(x, y):
        if is_full_size:
            cell = screen.buffer[1 + y][2 * x]
            assert cell.data == " " and screen.buffer[1 + y][2 * x + 1] == cell
        else:
            cell = screen.buffer[1 + y // 2][x]
        colour = cell.fg if cell.data in ("█", "▄" if y % 2 else "▀") else cell.bg
        return {"000000": 1, "ffffff": 0}[colour]

    rows = [list(row) for row in qr_code(LINK).matrix_iter(border=4)]
    assert [[module(x, y) for x in range(len(rows))] for y in range(len(rows))] == rows


def test_all_that_is_printed_fits_in_a_pipe_on_windows(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setenv("LINES", "100")
    console.announce(LINK + "BCDFGH", True, "--lan")
    printed = capsys.readouterr().out
    assert "█" in printed and len(printed.encode()) < 4000
