"""Clears a level and runs the worker in Firefox and in WebKitGTK: `make test-browsers`."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support import ONE_FILE, ROOT
from support.chromium import apt_install
from support.player import classic
from support.server import Server
from support.visits import KEPT, RESUMED
from support.web_worker import WATCH_WORKERS, WORKER_ANSWERED
from toolchain import find_program

LEVEL = 18


def needed(program, package):
    if not shutil.which(program):
        apt_install(package)
    path = shutil.which(program)
    assert path, f"Install {package} (Debian's name for it), so that {program} is on the PATH."
    return path


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or needed("firefox-esr", "firefox-esr")
    options.add_argument("-headless")
    geckodriver = find_program("geckodriver")
    assert geckodriver, "Install geckodriver, or micromamba to fetch it."
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        yield driver


@pytest.fixture
def webkit():
    webdriver_path = needed("WebKitWebDriver", "webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4*/MiniBrowser")))
    options.add_argument("--automation")
    screen = [needed("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(webdriver_path, env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            xvfb.terminate()


@pytest.fixture
def site():
    server = Server()
    yield server.url
    server.stop()


@pytest.mark.parametrize("source", ["site", "file"])
@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_level_clears_and_the_worker_gives_a_hint(request, site, engine, source):
    driver = request.getfixturevalue(engine)

    def find(selector):
        found = WebDriverWait(driver, 90).until(
            lambda _: driver.find_elements(By.CSS_SELECTOR, selector)
        )
        return found[0]

    def get_hint_from_worker():
        driver.execute_script(f"{WATCH_WORKERS} location.hash = '#play/doorstop'")
        find("[data-action=switch]")
        find("[data-do=hint]").click()
        find("[data-hint-text]")  # the nudge, which takes no search
        find("[data-do=hint]").click()
        status = find("[role=status]")
        WebDriverWait(driver, 90).until(lambda _: "to go" in status.get_attribute("textContent"))
        assert driver.execute_script(f"return {WORKER_ANSWERED}")

    driver.set_window_size(1280, 860)
    driver.get(f"{site if source == 'site' else ONE_FILE.as_uri()}#play/classic-{LEVEL}")
    find("html[data-ready]")
    for action in classic(LEVEL).solution:
        if action.verb == "place":
            find(f"[data-tray={action.option}]").click()
        find('[data-cell="{},{},{}"]'.format(*action.cell)).click()
    assert find("[role=status]").get_attribute("textContent").startswith("Cleared in 6 moves")
    bright = driver.execute_script("""
        const canvas = document.querySelector(".bench canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value, i) => i % 4 < 3 && value > 200).length / data.length;
    """)
    assert bright > 0.01
    driver.save_screenshot(ROOT / "dist" / f"{engine}-{source}.png")

    resumes = engine == "firefox"  # a driven WebKit is private, and so refuses to store a snapshot
    if resumes:
        WebDriverWait(driver, 60).until(lambda _: driver.execute_script(f"return {KEPT}"))
    driver.refresh()
    assert find("[data-moves]").text == "6"
    assert driver.execute_script(f"return {RESUMED}") == resumes
    get_hint_from_worker()
