"""`--lan`, on made-up network cards. Nothing here listens on any address but loopback."""

import io
import re
import sys
from ipaddress import ip_address
from unittest.mock import MagicMock

import ifaddr
import pytest
import segno

from wippen_site.commands import serve
from wippen_site.serving import server, upkeep
from wippen_site.serving.addresses import own_names, reachable_at
from wippen_site.serving.terminal_code import print_code

BLACK, WHITE = 16, 231


@pytest.fixture
def plug_in(monkeypatch):
    """A card is a name and an address. On Windows the name is followed by the card's make."""

    def adapter(name, ip):
        name, _, make = name.partition(": ")
        given = (ip, 0, 0) if ":" in ip else ip
        return ifaddr.Adapter(name, make or name, [ifaddr.IP(given, 24, name)])

    def plug_in(cards):
        adapters = [adapter(*card) for card in cards.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return plug_in


@pytest.fixture
def banner(monkeypatch, settings, capsys, transactional_db):
    """What `serve --lan` prints on a socket that only claims to listen."""
    settings.ALLOWED_HOSTS, settings.WIPPEN_LAN_URL = ["localhost"], ""
    monkeypatch.setattr(server, "Server", MagicMock())
    monkeypatch.setattr(upkeep.Upkeep, "start", MagicMock())
    monkeypatch.setattr(serve, "gc", MagicMock())

    def banner(host):
        listener = MagicMock()
        listener.__enter__().getsockname.return_value = (host, 8000)
        monkeypatch.setattr(serve, "listen", lambda *_address: listener)
        serve._serve(host, 8000, lan=True)
        return capsys.readouterr().out

    return banner


@pytest.mark.parametrize(
    "name",
    [
        "vEthernet (Default Switch): Hyper-V Virtual Ethernet Adapter",
        "vEthernet (WSL): Hyper-V Virtual Ethernet Adapter #2",
        "Ethernet 2: VirtualBox Host-Only Ethernet Adapter",
        "VMware Network Adapter VMnet8: VMware Virtual Ethernet Adapter for VMnet8",
        "Connexion au réseau local: TAP-Windows Adapter V9",
        "work: WireGuard Tunnel",
        "Ethernet 3: PANGP Virtual Ethernet Adapter Secure",
        *("bridge100", "vboxnet0", "vmenet0", "vnic0", "utun3", "ipsec0", "ppp0", "feth466"),
        *("docker0", "virbr0", "wg0", "tap0", "ztks57gd4a"),
    ],
)
@pytest.mark.parametrize("real", ["Wi-Fi: Intel(R) Wi-Fi 6 AX201 160MHz", "en0", "wlp3s0"])
def test_a_real_card_comes_before_a_virtual_one(plug_in, name, real):
    plug_in({"lo": "127.0.0.1", name: "192.168.56.2", "eth0": "169.254.3.4", real: "172.20.10.4"})
    assert [found.host for found in reachable_at("0.0.0.0")] == ["172.20.10.4", "192.168.56.2"]


@pytest.mark.parametrize("other", ["192.168.56.1", "100.101.102.103"])
def test_an_adapter_with_an_unknown_name_is_judged_by_its_address(plug_in, other):
    plug_in({"unheard-of": other, "en0": "10.0.0.7"})
    assert reachable_at("0.0.0.0")[0].ip == ip_address("10.0.0.7")


def test_the_other_addresses_stand_below_the_code_and_are_answered(plug_in, banner, settings):
    plug_in({"vboxnet0": "192.168.56.1", "en0": "192.168.1.7", "en1": "fd00::7"})
    above, _, below = banner("0.0.0.0").rpartition("█")
    assert "scan this or open http://192.168.1.7:8000/setup/" in above
    assert re.findall(r"http://(\S+):8000/setup/\w+/  \((.*)\)", below) == [
        ("192.168.56.1", "vboxnet0")
    ]
    assert settings.WIPPEN_LAN_URL == "http://192.168.1.7:8000"
    assert {*settings.ALLOWED_HOSTS} == {"localhost", "192.168.1.7", "192.168.56.1", *own_names()}


@pytest.mark.parametrize(("host", "shown"), [("10.0.0.7", "10.0.0.7"), ("::", "[fd00::7]")])
def test_phones_are_sent_only_where_the_server_listens(plug_in, banner, host, shown):
    plug_in({"en0": "192.168.1.7", "en1": "10.0.0.7", "en2": "fe80::7", "en3": "fd00::7"})
    printed = banner(host)
    assert f"scan this or open http://{shown}:8000/" in printed
    assert "192.168.1.7" not in printed


def test_without_a_network_there_is_no_code(plug_in, banner, settings):
    plug_in({"lo": "127.0.0.1"})
    printed = banner("0.0.0.0")
    assert ("on no network" in printed, "█" in printed) == (True, False)
    assert not settings.WIPPEN_LAN_URL


def test_on_loopback_it_serves_without_a_code_and_says_why(sqlite_site):
    with sqlite_site.serving("--lan") as running:
        assert "No phone can reach 127.0.0.1" in running.banner
        assert "█" not in running.banner
        assert running.get("/health/", Host=own_names()[-1]).status == 200
        assert running.get("/health/", Host="stranger.example").status == 400


def as_painted(printed):
    """The colour of each half of each character. None is whatever the terminal has."""
    rows, ink, paper = [], None, None
    for line in printed.splitlines():
        upper, lower = [], []
        for codes, character in re.findall(r"\033\[([\d;]+)m|(.)", line):
            if codes == "0":
                ink = paper = None
            for part, colour in re.findall(r"([34])8;5;(\d+)", codes):
                ink, paper = (int(colour), paper) if part == "3" else (ink, int(colour))
            if character:
                upper.append(ink if character in "▀█" else paper)
                lower.append(ink if character in "▄█" else paper)
        rows += [upper, lower]
    assert (ink, paper) == (None, None)
    return rows


@pytest.mark.parametrize(("encoding", "scale"), [("utf-8", 1), ("cp1252", 2)])
def test_the_code_is_black_on_white_on_any_background(monkeypatch, encoding, scale):
    url = "http://192.168.1.7:8000/sign-in/"
    output = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    print_code(url)
    matrix = segno.make_qr(url).matrix_iter(scale=scale, border=2)
    wanted = [[BLACK if dark else WHITE for dark in row] for row in matrix]
    assert as_painted(output.buffer.getvalue().decode(encoding))[: len(wanted)] == wanted
