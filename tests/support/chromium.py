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


class Tabs:
    """The tabs that a fixture has opened, and all that they have logged or requested."""

    def __init__(self, browser, folder):
        self.browser = browser
        self.folder = folder
        self.opened = []
        self.noise = []

    def open(self, page, width=1280, height=720, init_script=None, **options):
        """Open a `Page`, or HTML, in a new tab, and wait until its body has `data-ready`."""
        file = self.folder / f"{len(self.opened)}.html"
        file.write_text(getattr(page, "html", page), encoding="utf-8")
        usual = {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"}
        tab = self.browser.new_page(**(usual | options))
        self.opened.append(tab)
        if init_script:
            tab.add_init_script(init_script)

        def note_request(request):
            if request.url != file.as_uri():
                self.noise.append(request.url)

        tab.on("console", lambda message: self.noise.append(message.text))
        tab.on("pageerror", lambda error: self.noise.append(error))
        tab.on("request", note_request)
        tab.goto(file.as_uri())
        self.assert_quiet()
        tab.wait_for_selector("body[data-ready]")
        return tab

    def assert_quiet(self):
        """Each piece of noise fails one test, and not the later ones that share its tab."""
        heard = self.noise.copy()
        self.noise.clear()
        assert heard == []

    def close(self):
        for tab in self.opened:
            tab.close()
        self.assert_quiet()


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page in a tab of this test's own."""
    tabs = Tabs(browser, tmp_path)
    yield tabs.open
    tabs.close()


@pytest.fixture(scope="session")
def shared_tabs(browser, tmp_path_factory):
    """For tabs that several tests use, as opening one costs more than most tests do."""
    tabs = Tabs(browser, tmp_path_factory.mktemp("pages"))
    yield tabs
    tabs.close()
