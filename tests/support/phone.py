"""A simulated server in Chromium at a phone's width, for scenes that the demo is too small for."""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.support.programs import chromium

WIDTH = 360


@asynccontextmanager
async def phone(world, *viewers, height=844):
    """The page that `masume demo` serves, showing the world's channel."""
    preview = world.env.preview(world.channel, viewers=viewers or [world.aki], layout="channel")
    async with preview as shown, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium())
        page = await browser.new_page(viewport={"width": WIDTH, "height": height})
        await page.goto(shown.url)
        await page.wait_for_selector("#channel-message-list article")
        await page.evaluate("document.fonts.ready")
        yield page
        await browser.close()


async def heights(page, part=""):
    """Of each message, oldest first, or of one part of each."""
    messages = page.locator(f"#channel-message-list article {part}")
    return await messages.evaluate_all("all => all.map(each => each.offsetHeight)")


_WRAPPED = """(spare) => [...document.querySelectorAll("#channel-message-list .component-row")]
  .map(row => [row, [...row.querySelectorAll(".component-button")]])
  .filter(([row, buttons]) => buttons.length && (
    buttons.at(-1).offsetTop > buttons[0].offsetTop
    || buttons.at(-1).getBoundingClientRect().right + spare > row.getBoundingClientRect().right))
  .map(([row, buttons]) => buttons.map(each => each.innerText).join(" | "))"""


async def rows_too_wide(page, spare=8):
    """The labels of each row of buttons that wraps, or comes within `spare` pixels of it."""
    await page.wait_for_selector("#channel-message-list .component-button")
    return await page.evaluate(_WRAPPED, spare)
