"""Fixtures that drive pages in one shared Chromium. A console message or a request fails a test."""

import shutil

import pytest

FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
PHONE = {"width": 390, "height": 720, "has_touch": True}


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs Chromium on PATH: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a `Page`, or HTML, in a new tab, and waits until its body has `data-ready`."""
    tabs, noise = [], []

    def open_page(page, width=1280, height=720, init_script=None, **options):
        file = tmp_path / f"{len(tabs)}.html"
        file.write_text(getattr(page, "html", page), encoding="utf-8")
        options = {
            "viewport": {"width": width, "height": height},
            "reduced_motion": "reduce",
        } | options
        tabs.append(tab := browser.new_page(**options))
        if init_script:
            tab.add_init_script(init_script)
        tab.on("console", lambda message: noise.append(message.text))
        tab.on("pageerror", lambda error: noise.append(error))
        tab.on("request", lambda request: request.url == file.as_uri() or noise.append(request.url))
        tab.goto(file.as_uri())
        assert noise == []
        tab.wait_for_selector("body[data-ready]")
        return tab

    yield open_page
    for tab in tabs:
        tab.close()
    assert noise == []
