// The page round the widgets: its tabs, chapters and steps, the list of words, and the switches.

(() => {
  /** @typedef {{rules: string[], line: [text: string, reading: string][]}} Chosen */
  /** @typedef {{furigana: boolean, last?: string, places: Record<string, string>, chosen: Record<string, Chosen>}} Kept */
  const KEY = "cardlib.page";
  const VERSION = 1;
  const FITTED = ["learn", "practice", "play", "real"];
  const LONE_TABLE = ":scope > .ck-place:only-child";
  const SHEET_RATIO = 1.26; // the room under the title on A4 or Letter, against its width
  const root = document.documentElement;
  const game = root.dataset.game;

  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

  /** The changes that are still to be stored. @type {((kept: Kept) => void)[]} */
  let unsaved = [];
  document.addEventListener("cardlib:page", (event) => {
    for (const change of unsaved) change(/** @type {CustomEvent<Kept>} */ (event).detail);
  });

  /** Change what this browser remembers, and return it. @param {(kept: Kept) => void} change */
  function remember(change) {
    const kept = { version: VERSION, furigana: true, places: {}, chosen: {} };
    unsaved.push(change);
    try {
      const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
      if (stored?.version === VERSION) Object.assign(kept, stored);
      for (const each of unsaved) each(kept);
      if (stored?.version > VERSION) return /** @type {Kept} */ (kept);
      localStorage.setItem(KEY, JSON.stringify(kept));
      unsaved = [];
    } catch {
      for (const each of unsaved) each(kept); // Storage is blocked or full: they last for this page, and go into a file.
    }
    return /** @type {Kept} */ (kept);
  }

  // Tabs and steps. The address says which is showing: #learn/follow-suit, #play, #rules/trick.

  const tabs = all("[data-tab]").map((tab) => tab.dataset.tab);
  const steps = all("[data-dot]").map((dot) => dot.dataset.dot ?? "");
  const kept = remember(() => {});
  let step = steps.includes(kept.places[game ?? ""]) ? kept.places[game ?? ""] : steps[0];

  /** The chapter of each step, by its first step. A lesson may have none. @type {Map<string, string | undefined>} */
  const chapters = new Map();
  const starts = all("[data-chapter]").map((link) => link.dataset.chapter);
  for (const [at, each] of steps.entries())
    chapters.set(each, starts.includes(each) ? each : chapters.get(steps[at - 1]));
  const keepPlace = () =>
    game && remember((choices) => Object.assign(choices, { last: game, places: { ...choices.places, [game]: step } }));

  /** @param {number} by */
  const neighbour = (by) => {
    const at = steps.indexOf(step) + by;
    return at < steps.length ? `#learn/${steps[Math.max(at, 0)]}` : "#play";
  };

  // The rules page shows the rules in force for the set-up last played, and prints them on one sheet.

  const [chosenBar] = all(".page-chosen");
  const everyRule = chosenBar?.querySelector("input");
  const shelf = `${root.lang} ${game}`;
  /** @type {Chosen | undefined} */
  let chosen = kept.chosen[shelf] ?? (chosenBar && JSON.parse(chosenBar.dataset.usual ?? ""));

  function showChosen() {
    const pieces = chosen?.line.map(([text, reading]) => {
      if (!reading) return text;
      const ruby = Object.assign(document.createElement("ruby"), { textContent: text });
      ruby.append(Object.assign(document.createElement("rt"), { textContent: reading }));
      return ruby;
    });
    chosenBar?.querySelector("b")?.replaceChildren(...(pieces ?? []));
    show();
  }
  document.addEventListener("cardlib:chosen", (event) => {
    const now = /** @type {CustomEvent<Chosen>} */ (event).detail;
    if (JSON.stringify(now) === JSON.stringify(chosen)) return;
    chosen = now;
    remember((choices) => Object.assign(choices.chosen, { [shelf]: now }));
    showChosen();
  });
  everyRule?.addEventListener("change", show);
  chosenBar?.querySelector("button")?.addEventListener("click", () => print());

  /** The largest type at which the rules showing fit a sheet, found by laying them out as they will print. */
  function fitToSheet() {
    const [main] = all("main");
    root.classList.add("page-sheet");
    for (let points = 12; points >= 6; points -= 0.25) {
      root.classList.toggle("page-dense", points < 9); // rather than go small, leave out the tips and the furigana
      root.style.setProperty("--print", `${points}pt`);
      if (main.offsetHeight <= main.offsetWidth * SHEET_RATIO) break;
    }
  }
  addEventListener("beforeprint", () => chosenBar && !chosenBar.hidden && fitToSheet());
  addEventListener("afterprint", () => root.classList.remove("page-sheet", "page-dense"));

  // Menus, which on a wide screen may lie open in the header.

  /** @param {Element} opener */
  const menuOf = (opener) => document.getElementById(opener.getAttribute("aria-controls") ?? "");
  /** @param {EventTarget | null} target */
  function openOnly(target) {
    for (const opener of all(".page-opener")) {
      opener.ariaExpanded = String(target instanceof Node && opener.contains(target) && opener.ariaExpanded !== "true");
    }
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && openOnly(null));

  // This game's words, in a panel. A word that no table has explained opens it too.

  const words = /** @type {HTMLDialogElement} */ (document.querySelector(".page-words"));
  words.addEventListener("close", () => document.dispatchEvent(new Event("cardlib:dialog")));
  addEventListener("click", (event) => {
    const { target } = event;
    openOnly(target);
    if (target === words) words.close();
    const asked = target instanceof Element && target.closest("[data-words], a[data-term]");
    if (!asked || event.defaultPrevented || !words.querySelector("dl")) return;
    event.preventDefault();
    words.showModal();
    for (const term of words.querySelectorAll("dt")) {
      if (term.classList.toggle("page-marked", term.id === asked.getAttribute("data-term")))
        term.scrollIntoView({ block: "center" });
    }
    document.dispatchEvent(new Event("cardlib:dialog"));
  });

  function show() {
    const [wanted, item] = location.hash.slice(1).split("/");
    const part = tabs.includes(wanted) ? wanted : tabs[0];
    if (part === "learn" && steps.includes(item)) step = item;
    for (const cell of all("main [data-part]")) {
      if (cell.dataset.part === "words") words.append(cell);
      const { rule } = cell.dataset;
      const unchosen = rule !== undefined && rule !== item && !everyRule?.checked && !chosen?.rules.includes(rule);
      const elsewhere = cell.dataset.part !== part || (cell.dataset.step ?? step) !== step || unchosen;
      cell.hidden = elsewhere && !words.contains(cell);
      cell.classList.toggle("page-marked", rule !== undefined && rule === item);
    }
    for (const tab of all("[data-tab]")) tab.ariaCurrent = tab.dataset.tab === part ? "page" : null;
    for (const dot of all("[data-dot]")) {
      dot.ariaCurrent = dot.dataset.dot === step ? "step" : null;
      dot.parentElement?.toggleAttribute("hidden", chapters.get(dot.dataset.dot ?? "") !== chapters.get(step));
    }
    for (const link of all("[data-chapter]"))
      link.ariaCurrent = link.dataset.chapter === chapters.get(step) ? "true" : null;
    for (const opener of all(".page-opener:not([aria-label])")) {
      const current = menuOf(opener)?.querySelector("[aria-current]");
      opener.replaceChildren((current?.firstChild ?? new Text()).cloneNode(true));
      opener.hidden = !current;
    }
    // A table that has the page to itself gets what is left of the window.
    const loading = document.readyState === "loading";
    const cells = all("main > :is(.page-code, .page-markdown):not([hidden])");
    const outputs = cells.filter((cell) => cell.matches(".page-code"));
    const alone = outputs.length ? outputs[0] === cells.at(-1) && outputs[0].querySelector(LONE_TABLE) : loading;
    if (tabs.length) root.toggleAttribute("data-fitted", FITTED.includes(part ?? "") && Boolean(alone));
    all("[rel=prev]")[0]?.setAttribute("href", neighbour(-1));
    all("[rel=next]")[0]?.setAttribute("href", neighbour(1));
    for (const link of all("a[hreflang]")) if (link instanceof HTMLAnchorElement) link.hash = location.hash;
    if (loading) return; // measuring would lay the page out again for every cell
    const [current] = all("[data-dot][aria-current]");
    const strip = current?.closest("ol");
    strip?.scrollTo({ left: current.offsetLeft - strip.clientWidth / 2 + current.clientWidth / 2 });
  }

  addEventListener("hashchange", () => {
    const wasInside = document.activeElement?.closest("[data-part]:not(nav), .page-steps a:not([rel])");
    show();
    keepPlace();
    const [marked] = all(".page-marked:not([hidden])");
    if (marked) marked.scrollIntoView({ block: "center" });
    else scrollTo(0, 0);
    // A step's words are about to move into its table, which would drop the focus.
    const cells = all("main > div[data-part]:not([hidden])");
    const target = marked ?? cells.find((cell) => cell.querySelector(".ck-place")) ?? cells[0];
    if (wasInside && target) {
      target.tabIndex = -1;
      target.focus({ preventScroll: true });
    }
  });
  document.addEventListener("cardlib:onward", () => {
    location.hash = neighbour(1);
  });
  document.addEventListener("cardlib:progress", (event) => {
    const finished = /** @type {CustomEvent<string[]>} */ (event).detail;
    for (const dot of all("[data-dot]")) {
      const done = finished.includes(dot.dataset.dot ?? "");
      dot.toggleAttribute("data-done", done);
      dot.ariaLabel = done ? `${dot.title} (${dot.closest("nav")?.dataset.finished})` : dot.title;
    }
    for (const link of all("[data-chapter]")) {
      const its = steps.filter((each) => chapters.get(each) === link.dataset.chapter);
      const left = its.filter((each) => !finished.includes(each));
      link.setAttribute("href", `#learn/${left[0] ?? its[0]}`);
      link.lastElementChild?.replaceChildren(left.length ? `${its.length - left.length} / ${its.length}` : "✓");
    }
  });

  // Cells arrive one by one as the kernel runs them.
  const arriving = new MutationObserver(show);
  arriving.observe(all("main")[0], { childList: true });
  showChosen();
  keepPlace();
  // With the step in the address from the start, Back can return to it.
  if (step && ["", "#learn"].includes(location.hash)) history.replaceState(null, "", `#learn/${step}`);

  for (const toggle of all("#furigana")) {
    /** @param {boolean} on */
    const set = (on) => {
      toggle.ariaPressed = String(on);
      root.classList.toggle("no-furigana", !on);
      document.dispatchEvent(new Event("cardlib:furigana"));
    };
    set(kept.furigana);
    toggle.addEventListener("click", () => {
      const furigana = toggle.ariaPressed !== "true";
      set(remember((choices) => Object.assign(choices, { furigana })).furigana);
    });
  }

  addEventListener("DOMContentLoaded", () => {
    arriving.disconnect();
    show();
    all(".page-marked:not([hidden])")[0]?.scrollIntoView({ block: "center" });
  });
})();
