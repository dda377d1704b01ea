"""A person at a browser. Everything is done through the page: by clicking, or with `keyboard=True` by keys alone."""

from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardlib.core.reading import read_move
from tests.support.person import VERBS, Person

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 1024, "height": 690}
DESKTOP = {"width": 1366, "height": 657}
SIZES = {"phone": PHONE, "tablet": TABLET, "laptop": DESKTOP}
OTHER_SIZES = {
    "phone on its side": {"width": 640, "height": 360},
    "upright tablet": {"width": 768, "height": 950},
    "projector": {"width": 1920, "height": 1080},
}
EVERY_SIZE = SIZES | OTHER_SIZES

LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")

# The page says when, which is sooner than asking it again and again.
SETTLED = """table => new Promise((resolve, reject) => {
  const look = () => {
    if (table.ariaBusy !== "false" || table.hasAttribute("data-ticking")) return;
    observer.disconnect();
    resolve();
  };
  const observer = new MutationObserver(look);
  observer.observe(table, { attributes: true });
  AbortSignal.timeout(30000).onabort = () => reject(new Error("the table did not settle"));
  look();
})"""

TABLE = '[...document.querySelectorAll(".ck[aria-busy]")].find((each) => each.offsetWidth)'

# A click in one round trip. Like a real one, it fails unless the control is what lies under the pointer.
BRISK = f"""key => {{
  const table = {TABLE};
  const control = table.querySelector(`[data-key="${{key}}"]`);
  const target = [...control.querySelectorAll("[data-place]:not([data-gone])")].at(-1) ?? control;
  const under = () => {{
    const box = target.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  }};
  if (!control.offsetWidth) table.querySelector("[data-menu]").click();
  if (!control.contains(under())) target.scrollIntoView({{ block: "center" }});
  if (!control.contains(under()) || control.ariaDisabled) throw new Error(`${{key}} cannot be pressed`);
  under().dispatchEvent(new MouseEvent("click", {{ bubbles: true }}));
  return ({SETTLED})(table);
}}"""

LINK = "href => document.body.appendChild(Object.assign(document.createElement('a'), { href })).click()"

# On a small screen, the button of the menu that a control is in.
OPENER = """control => {
  const menu = !control.offsetWidth && control.closest(".ck-more, .page-opener + *");
  return menu && (menu.id ? `[aria-controls="${menu.id}"]` : "[data-menu]");
}"""

HURRY = """{ const wait = setTimeout, hurried = /"tick"|finishRace/;
  setTimeout = (act, ms, ...rest) => wait(act, hurried.test(act) ? 0 : ms, ...rest); }"""

HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

SAID = """say => {
  const copy = say.cloneNode(true);
  for (const unread of copy.querySelectorAll("rt, details:not([open]) div")) unread.remove();
  return copy.textContent.replaceAll("\\ufe0e", "");
}"""

SERIOUS = """async within => (await axe.run(within ?? document, { resultTypes: ["violations"] })).violations
  .filter((each) => ["serious", "critical"].includes(each.impact))
  .map((each) => [each.id, each.nodes.slice(0, 4).map((node) => node.target)])"""

expect.set_options(timeout=30_000)


class Visitor(Person):
    def __init__(self, browser, lang="en", viewport=DESKTOP, keyboard=False, hurry=True, brisk=False, **settings):
        """With `hurry`, the page's pauses for bots are cut short, and cards do not slide. `brisk` is for long games."""
        self.brisk = brisk
        motion = "reduce" if hurry else "no-preference"
        settings.setdefault("service_workers", "block" if hurry else "allow")  # it takes time, and evades `page.route`
        self.context = browser.new_context(locale=lang, viewport=viewport, reduced_motion=motion, **settings)
        self.context.set_default_timeout(30_000)
        if hurry:
            self.context.add_init_script(HURRY)
        self.keyboard = keyboard
        self.errors, self.asked, self.outside = [], [], []
        self.page = self.new_tab()
        self.scope = self.page

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", self._note_request)
        return page

    def _note_request(self, request):
        address = urlsplit(request.url)
        self.asked.append(address.path.rpartition("/")[2])
        if address.scheme not in ("blob", "data") and address.hostname != "127.0.0.1":
            self.outside.append(request.url)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for page in self.context.pages:
            page.goto("about:blank")  # as closing a tab does, this lets the page say goodbye to its kernel
        self.context.close()

    @property
    def table(self):
        return self.scope.locator(".ck:visible").first

    def open(self, url):
        self.page.goto(url)
        self.settle()

    def follow(self, link):
        """Press a link to another page, and wait for its table. For an address, a link is made."""
        self.page.locator("main").evaluate("main => { main.dataset.left = '' }")
        if isinstance(link, str):
            self.page.evaluate(LINK, link)
        else:
            self.press(link)
        self.page.locator("main:not([data-left])").wait_for()
        self.settle()

    def settle(self):
        """Wait until the table has answered, and no bot is about to move."""
        self.scope.locator(".ck[aria-busy]:visible").first.evaluate(SETTLED)

    def control(self, key):
        return self.table.locator(f'[data-key="{key}"]')

    def press(self, target):
        """Press a control, given as a key or a locator."""
        control = self.control(target) if isinstance(target, str) else target
        if opener := control.evaluate(OPENER):
            self.press(self.page.locator(opener).locator("visible=true"))
        if self.keyboard:
            self.reach(control)
            self.page.keyboard.press("Enter")
        elif (ring := control.locator("[data-place]:not([data-gone])")).count():
            ring.last.click()  # the pile lies in the middle of the ring
        else:
            control.click()

    def reach(self, control):
        control.wait_for()
        for _ in range(120):
            place = control.evaluate(
                "el => el === document.activeElement ? 0 : el.compareDocumentPosition(document.activeElement)"
            )
            if place == 0:
                return
            self.page.keyboard.press("Shift+Tab" if place & 4 else "Tab")
        raise AssertionError("the keyboard cannot reach it")

    def do(self, target):
        if self.brisk and isinstance(target, str):
            self.page.evaluate(BRISK, target)
        else:
            self.press(target)
            self.settle()

    def tab(self, name):
        self.press(self.page.locator(f'[data-tab="{name}"]'))
        expect(self.page.locator(f'[data-tab="{name}"]')).to_have_attribute("aria-current", "page")
        if name != "rules":
            self.settle()

    def step(self, name):
        self.page.evaluate("name => { location.hash = `#learn/${name}` }", name)
        self.page.locator(f'[data-dot="{name}"][aria-current]').wait_for()
        self.settle()

    def choose(self, key, label):
        if opener := self.control(key).evaluate(OPENER):
            self.press(self.table.locator(opener))
        self.control(key).select_option(label=label)
        self.settle()

    def hand(self):
        return self.table.locator(".ck-held .ck-card").evaluate_all("cards => cards.map(card => card.dataset.card)")

    def said(self):
        """The explanation, without its furigana."""
        return self.table.locator(".ck-say").evaluate(SAID)

    def _keys_of(self, selector):
        if self.brisk:
            return self.page.evaluate(f"it => [...{TABLE}.querySelectorAll(it)].map(el => el.dataset.key)", selector)
        return self.table.locator(selector).evaluate_all("found => found.map(each => each.dataset.key)")

    @property
    def keys(self):
        return self._keys_of("[data-key]:not([aria-disabled]), [data-key=confirm]")

    @property
    def picked(self):
        return self._keys_of('.ck-held[aria-pressed="true"]')

    def played_key(self, card):
        return self._keys_of(f'.ck-played [data-card="{card}"]')[0]

    def play_one(self):
        """Do the next thing in free play: go on, or follow the hint. Returns False once the game is over."""
        keys = self.keys
        if "again" in keys:
            return False
        key = next(key for key in ("next", "uncover", "hint") if key in keys)
        self.do(key)
        if key == "hint":
            self.make(read_move(self.hinted, VERBS))
        return True

    @property
    def hinted(self):
        return self.page.evaluate(f"{TABLE}.dataset.hinted") if self.brisk else self.table.get_attribute("data-hinted")

    def play_to_the_end(self):
        for count in range(600):
            if count > 12 and "skip" in self.keys:
                self.do("skip")
            if not self.play_one():
                return
        raise AssertionError("the game did not end")

    def axe(self, within=None):
        """The serious and critical accessibility findings."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        return self.page.evaluate(SERIOUS, within)

    def layout_faults(self):
        """Whatever of the table is off the screen, clipped or covered."""
        return self.page.evaluate(LAYOUT)["faults"]

    def at_each_size(self, sizes=SIZES, shoot=None):
        """The faults at each size, and where the buttons are."""
        faults, buttons = [], {}
        for name, size in sorted(sizes.items(), key=lambda each: each[1] != self.page.viewport_size):
            if size != self.page.viewport_size:
                self.page.set_viewport_size(size)
            found = self.page.evaluate(LAYOUT)
            faults += [f"{name}: {fault}" for fault in found["faults"]]
            buttons |= {(name, key): box for key, box in found["buttons"].items()}
            if shoot:
                shoot(name)
        return faults, buttons
