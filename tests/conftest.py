"""Fixtures: the reference data, Debian's lists, and the command run as a user runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from wordgraph import WordList

pytest_plugins = ["chromium"]

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, derandomize=True, **_COMMON)
settings.register_profile("long", max_examples=20_000, derandomize=False, **_COMMON)
settings.load_profile(os.getenv("HYPOTHESIS_PROFILE", "quick"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that need a browser, so that `-m "not browser"` leaves them out."""
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where everything is installed, as in CI, a skip is a failure."""
    report = yield
    if report.skipped and os.getenv("WORDGRAPH_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def reference():
    folder = os.getenv("WORDGRAPH_REFERENCE_DATA")
    if not folder:
        pytest.skip("set WORDGRAPH_REFERENCE_DATA to the folder with KTH's and Knuth's lists")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def kth(reference):
    return WordList.load(reference / "word3.txt")


@pytest.fixture(scope="session")
def knuth(reference):
    return WordList.load(reference / "words.dat")


@pytest.fixture(scope="session")
def debian():
    def installed(path, package):
        if not Path(path).exists():
            pytest.skip(f"needs Debian's {package}: apt-get install {package}")
        return Path(path)

    return installed


class Command:
    """Runs wordgraph in a folder of its own. Arguments in one string are split at spaces."""

    def __init__(self, folder):
        self.folder = folder
        self.argv = [sys.executable, "-m", "wordgraph"]
        self.env = {k: v for k, v in os.environ.items() if k != "WORDGRAPH_WORDS"}
        self.env["PYTHONUTF8"] = "1"

    def __call__(self, line, *more, stdin="", env=None, status=0, **options):
        result = subprocess.run(
            [*self.argv, *line.split(), *map(str, more)],
            input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            capture_output=True,
            cwd=self.folder,
            env=self.env | (env or {}),
            timeout=120,
            **options,
        )
        result.out, result.err = (
            x.decode(errors="replace") for x in (result.stdout, result.stderr)
        )
        assert "Traceback" not in result.err, result.err
        assert result.returncode == status, result.err
        return result

    def json(self, line, *more, **options):
        return json.loads(self(line, *more, "--json", **options).out)

    def refusal(self, line, *more, **options):
        """The one line that bad input gets."""
        result = self(line, *more, status=2, **options)
        [message] = result.err.splitlines()
        assert message.startswith("error: ")
        return message


@pytest.fixture
def run(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def lab_folder(run, reference):
    """The command in a student's folder, where KTH's word3.txt lies."""
    (run.folder / "word3.txt").write_bytes((reference / "word3.txt").read_bytes())
    return run
