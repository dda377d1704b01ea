"""WebKit and Firefox, driven by Selenium, and a person at one of them.

Each driver is given by its path, so Selenium never runs its Manager, which would download one and send statistics.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import JavascriptException, NoSuchFrameException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.person import Person
from tests.support.visitor import LAYOUT, OPENER, SAID, SETTLED, TABLE

PROGRAMS = {"webkit": ("WebKitWebDriver", "Xvfb"), "firefox": ("geckodriver", "firefox-esr")}

# geckodriver turns off updates and telemetry. The rest finds no host, since the servers are reached by number.
FIREFOX_QUIET = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}

FIND = """it => [...document.querySelectorAll(it)]
  .find((each) => (each.closest(".ck-more, .page-opener + *")?.parentElement ?? each).getClientRects().length)"""

VIEWPORT = "() => ({ width: innerWidth, height: innerHeight })"

LISTENING = """(() => {
  if (!location.port) return;
  window.noteError ??= ({ message, reason, target }) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${message ?? reason ?? target.src ?? target.href}\\n`;
  };
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, noteError, true);
})()"""


def missing(name):
    return [program for program in PROGRAMS[name] if not shutil.which(program)]


class OtherVisitor(Person):
    """Presses with the real pointer, so a control that is covered or off the screen fails."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(60)

    def call(self, function, *values):
        return self.driver.execute_script(f"return (\n{function}\n)(...arguments)", *values)

    def find(self, selector):
        """The first that is showing, if only in a menu that is closed, once there is one."""
        # A driver fails a script that was on its way as the page went.
        waiting = WebDriverWait(self.driver, 60, 0.05, [JavascriptException, NoSuchFrameException])
        return waiting.until(lambda _: self.call(FIND, selector), selector)

    def settle(self):
        self.call(SETTLED, self.find(".ck[aria-busy]"))

    def go(self, action, *values):
        """Do something that brings another page, and wait for its table."""
        self.call("() => { document.documentElement.dataset.left = true }")
        action(*values)
        self.find("html:not([data-left]) .ck[aria-busy]")
        self.settle()

    def open(self, url):
        self.go(self.driver.get, url)

    def press(self, selector):
        control = self.find(selector)
        if opener := self.call(OPENER, control):
            self.press(opener)
        ring = control.find_elements(By.CSS_SELECTOR, "[data-place]:not([data-gone])")
        (ring[-1] if ring else control).click()

    def do(self, key):
        self.press(f'[data-key="{key}"]')
        self.settle()

    def tab(self, name):
        self.press(f'[data-tab="{name}"]')
        self.find(f'[data-tab="{name}"][aria-current]')
        if name != "rules":
            self.settle()

    def step(self, name):
        self.press(f'[data-dot="{name}"]')
        self.find(f'[data-dot="{name}"][aria-current]')
        self.settle()

    def said(self):
        return self.call(SAID, self.find(".ck-say"))

    def hand(self):
        return self.each(".ck-held .ck-card", "data-card")

    def each(self, selector, name):
        return self.call(
            f"(it, name) => [...{TABLE}.querySelectorAll(it)].map((el) => el.getAttribute(name))", selector, name
        )

    @property
    def keys(self):
        return self.each("[data-key]:not([aria-disabled]), [data-key=confirm]", "data-key")

    @property
    def picked(self):
        return self.each('.ck-held[aria-pressed="true"]', "data-key")

    def played_key(self, card):
        return self.each(f'.ck-played [data-card="{card}"]', "data-key")[0]

    @property
    def hinted(self):
        return self.call(f"() => {TABLE}.dataset.hinted")

    def layout_faults(self):
        return self.call(LAYOUT)["faults"]


class Firefox(OtherVisitor):
    def __init__(self, driver):
        super().__init__(driver)
        self.errors = []
        driver.script.add_javascript_error_handler(lambda entry: self.errors.append(entry.text))
        driver.script.add_console_message_handler(
            lambda entry: entry.level == "error" and self.errors.append(entry.text)
        )

    def resize(self, size):
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=size)


class WebKit(OtherVisitor):
    """Its driver has no log, so every script that is sent first listens for errors, from early in a page's loading."""

    def call(self, function, *values):
        return super().call(f"{LISTENING}, {function}", *values)

    @property
    def errors(self):
        return self.call("() => sessionStorage.errors ?? ''").splitlines()

    def resize(self, size):
        across, down = self.call("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(size["width"] + across, size["height"] + down)
        WebDriverWait(self.driver, 30, 0.05).until(lambda _: self.call(VIEWPORT) == size, f"a window of {size}")


def own_home(home):
    return os.environ | {name: str(home) for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in FIREFOX_QUIET.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        shutil.which("geckodriver"), log_output=str(home / "firefox.log"), env=own_home(home)
    )
    with webdriver.Firefox(options, service) as driver:
        visitor = Firefox(driver)
        with driver._websocket_connection._ws.sock.sock:  # Selenium leaves it open if the browser hangs up first
            yield visitor
            driver.execute("quit")  # Selenium would first close its websocket, and wait up to ten seconds for that


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
    options.add_argument("--automation")
    options.page_load_strategy = "none"
    (home / "gtk-3.0").mkdir()  # the toolbar would keep the window wider than a phone
    (home / "gtk-3.0" / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
    with virtual_screen() as display:
        env = own_home(home) | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), log_output=str(home / "webkit.log"), env=env
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield WebKit(driver)


BROWSERS = {"webkit": webkit, "firefox": firefox}
