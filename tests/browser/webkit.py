"""Drives WebKitGTK on a screen of its own, with the same methods as `Firefox`."""

import subprocess

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

_NOTE_ERRORS = "window.errors = []; addEventListener('error', (event) => errors.push(event.message));"


class WebKit:
    def __init__(self, program, monkeypatch):
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
        self._screen = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        monkeypatch.setenv("DISPLAY", f":{self._screen.stdout.readline().strip()}")
        monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
        monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
        self._program, self._driver = program, None

    @property
    def faults(self):
        return self.evaluate("() => errors")

    def open(self, url, width, height, script):
        self._driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), Service(self._program))
        self._driver.set_window_size(width, height)
        self._driver.get(url)
        self._driver.execute_script(_NOTE_ERRORS + script)

    def evaluate(self, function):
        return self._driver.execute_script(f"return ({function})()")

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        self._driver.switch_to.active_element.send_keys(text)

    def close(self):
        try:
            if self._driver:
                self._driver.quit()
        finally:
            self._screen.terminate()
            self._screen.communicate()
