"""The textual app, driven by its pilot."""

import asyncio

from playmat_terminal.app import TerminalApp


def drive(sitting, script):
    async def run():
        app = TerminalApp(sitting.host, sitting.interface, lambda: sitting.host.tick(16))
        async with app.run_test(size=(80, 24)) as pilot:

            async def until(done):
                while not done():
                    assert app.failure is None
                    await pilot.pause()

            await until(lambda: app.widget.canvas.places)
            await script(pilot, until, app.widget)

    asyncio.run(asyncio.wait_for(run(), 60))


def test_keys_and_the_mouse_reach_the_game(race):
    sitting = race()

    async def script(pilot, until, widget):
        await pilot.mouse_down(offset=widget.canvas.places["red-drop-2"])
        await pilot.mouse_up(offset=widget.canvas.places["pile-1"])
        await pilot.press("S")
        await until(lambda: len(sitting.actions) == 2)

    drive(sitting, script)
    assert sitting.actions == [(0, "play red-drop-2 1"), (0, "play grey-star-5 0")]


def test_the_table_follows_the_size_of_the_terminal(race):
    async def script(pilot, until, widget):
        await pilot.resize_terminal(120, 40)
        await until(lambda: widget.canvas.area[2:] == (120, 40))
        assert "Pause" in widget.render_line(39).text

    drive(race(), script)
