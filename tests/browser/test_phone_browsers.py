"""What the browsers of phones do differently, as far as Chromium can be made to do the same."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import playmat_web
from browser.pages import HOST, PHONE, PHONE_ON_ITS_SIDE, address
from web.phones import Server

pytestmark = pytest.mark.slow

IN_UNSAFE_AREA = """(insets) => {
    const root = document.querySelector("dialog") ?? document.getElementById("page");
    const isUnsafe = (element) => {
        const {left, right, top, bottom, width} = element.getBoundingClientRect();
        const isPinned = element.closest(".table, .alerts, footer") && !element.closest(".rules");
        const isOffSide = left < insets.left || right > innerWidth - insets.right;
        const isOffEnd = top + scrollY < insets.top || (isPinned && bottom > innerHeight - insets.bottom);
        return width > 0 && (isOffSide || isOffEnd);
    };
    return [...root.querySelectorAll("h1, h2, p, button, input")].filter(isUnsafe).map((element) => element.outerHTML);
}"""
AGE_THE_PAGE = """document.addEventListener("readystatechange", () => {
    document.querySelector("meta[name=playmat-page]").content = "old";
});"""
GREY_LEVELS = """async (png) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const greens = canvas.getImageData(0, 0, bitmap.width, bitmap.height).data.filter((_, index) => index % 4 === 1);
    return [...greens.sort()];
}"""


@pytest.mark.parametrize(
    ("device", "insets"),
    [
        (PHONE, {"top": 47, "bottom": 34, "left": 0, "right": 0}),
        (PHONE_ON_ITS_SIDE, {"top": 0, "bottom": 21, "left": 140, "right": 47}),
    ],
    ids=["upright", "on its side"],
)
def test_every_screen_keeps_clear_of_the_notch(server, visit, host, device, insets):
    def look(person, text):
        person.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        person.sees(text)
        assert person.page.evaluate(IN_UNSAFE_AREA, insets) == []

    look(visit(address(server), device), "Join")
    opener = server.open("pig")
    guest = visit(address(server, opener.code), device)
    guest.sit("Bob")
    look(guest, opener.code)
    ann = host("pig", "normal", device=device)
    look(ann, "Ready")
    ann.press("Menu")
    look(ann, "Sound")


def test_cards_can_be_read_in_androids_forced_dark_mode(seat):
    ann, _ = seat("big-hand", "Ann")
    ann.page.emulate_media(color_scheme="light")
    ann.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    card = list(ann.until(lambda: ann.things("card", "usable")))[-1]
    levels = ann.page.evaluate(GREY_LEVELS, list(ann.thing(card).locator(".paper").screenshot()))
    paper = levels[len(levels) // 2]
    assert paper > 200


def test_a_page_stops_opening_sockets_while_the_server_is_down_and_then_gives_advice(seat, relay):
    ann, _ = seat("pig", "Ann", at=relay.url)
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    relay.refuse(b"GET ")
    ann.sees("same Wi-Fi")
    assert len(sockets) <= 1
    relay.refuse(b"/ws/")
    ann.sees(".local")
    relay.refuse(None)
    expect(ann.page.get_by_text("Reconnecting")).to_have_count(0)
    with ann.playing():
        ann.press("Roll")


def test_a_page_that_is_open_during_an_upgrade_reloads_itself(tmp_path, monkeypatch, seat):
    first = Server(tmp_path, "serve", "--port", 0, "--allow-host", HOST)
    try:
        ann, _ = seat("paintbrush", "Ann", on=first)
        first.stop()
    finally:
        first.close()
    upgrade = shutil.copytree(Path(playmat_web.__file__).parent, tmp_path / "upgrade/playmat_web")
    with (upgrade / "page/dom.js").open("a") as script:
        script.write("window.isUpgraded = true;\n")
    monkeypatch.setenv("PYTHONPATH", str(upgrade.parent))
    second = Server(tmp_path, "serve", "--port", first.port, "--allow-host", HOST)
    try:
        ann.until(lambda: [url for url in ann.requests if url.endswith("/dom.js")][1:])
        expect(ann.page.locator(".seats.own")).to_contain_text("Ann")
        assert ann.page.evaluate("window.isUpgraded")
    finally:
        second.close()


def test_a_page_that_a_cache_keeps_out_of_date_reloads_only_once(server, visit):
    ann = visit(address(server))
    ann.page.add_init_script(AGE_THE_PAGE)
    ann.page.reload()
    ann.sees("new version")
    ann.check()
    assert ann.requests.count(address(server)) == 3
