"""`masume demo` in Chromium, driven as a person would."""

import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import chromium


@contextmanager
def demo_page(*arguments, width=1100, height=1400, scale=1):
    browser_path = chromium()
    line = [sys.executable, "-m", "bot", "demo", "--no-browser", *arguments]
    with subprocess.Popen(line, stdout=subprocess.PIPE, encoding="utf-8") as demo:
        try:
            url = re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=browser_path)
                viewport = {"width": width, "height": height}
                page = browser.new_page(viewport=viewport, device_scale_factor=scale)
                page.goto(url)
                expect.set_options(timeout=20_000)
                expect(page.locator("#channel-message-list article").nth(4)).to_be_attached()
                yield Visitor(page)
        finally:
            demo.terminate()


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list article")
        self.latest = self.messages.last

    def become(self, name):
        with self._acting():
            self.page.locator("#viewer-picker").select_option(label=name)

    def go_to(self, channel):
        with self._acting():
            self.page.locator("#channel-picker").select_option(label=channel)

    def press(self, label, on=None):
        name = re.compile(rf"(^|\W){re.escape(label)}$")
        with self._acting():
            (on or self.latest).get_by_role("button", name=name).click()

    def say(self, words):
        self.page.locator("#channel-composer-input").fill(words)
        self._send()

    def pick(self, menu, *labels):
        with self._acting():
            menu.scroll_into_view_if_needed()
            self.page.wait_for_timeout(150)  # Scrolling closes an open menu.
            menu.click()
            for label in labels:
                self.page.get_by_role("option", name=re.compile(rf"^{label}\b")).click()
            if (apply := self.page.get_by_role("button", name="Apply")).count():
                apply.click()

    def command(self, name, **options):
        page = self.page
        page.locator("#channel-composer-input").fill(f"/{name}")
        page.get_by_role("option", name=f"/{name}").first.click()
        for option, value in options.items():
            page.locator(".command-ghost").click()
            page.locator(f".command-suggestion[data-value='{option.replace('_', '-')}']").click()
            if isinstance(value, dict):
                page.locator("#channel-composer input[type=file]").last.set_input_files(value)
            else:
                page.keyboard.type(str(value))
                page.keyboard.press("Tab")
        self._send()

    def tap_while_computers_play(self, taps):
        """Returns how many taps the bot answered. They are on the board that keeps changing."""
        self.command("concentration start", computers=9, turn_seconds=5, cards=52)
        self.press("Start")
        boards = self.messages.filter(has_text="🤖")
        board, answered = boards.filter(has=self.page.get_by_role("button", name="More…")).last, 0
        for _ in range(taps):
            with self.page.expect_response("**/api/action") as sent:
                board.get_by_role("button", name="More…", exact=True).click()
            receipt = sent.value.json()
            answered += not receipt["rejected"] and receipt["settlement"] == "settled"
            expect(self.latest).to_contain_text("is the host")
            self.page.wait_for_timeout(120)
        return answered

    def _send(self):
        send = self.page.locator("#send-message")
        expect(send).to_be_in_viewport(ratio=1)  # Playwright would scroll where a finger cannot.
        with self._acting():
            send.click()

    @contextmanager
    def _acting(self):
        with self.page.expect_response(lambda response: "action" in response.url):
            yield
        self.page.wait_for_timeout(250)
