// The page round the widgets: its tabs and steps, and the language and furigana switches.

(() => {
  /** @typedef {{rules: string[], line: [text: string, reading: string][]}} Chosen */
  /** @typedef {{furigana: boolean, places: Record<string, string>, chosen: Record<string, Chosen>}} Kept */
  const KEY = "cardlib.page";
  const VERSION = 1;
  const SHEET_RATIO = 1.26; // the room under the title on A4 or Letter, against its width
  const root = document.documentElement;
  const game = root.dataset.game;

  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

  /** Change what this browser remembers, and return it. @param {(kept: Kept) => void} change */
  function remember(change) {
    const kept = { version: VERSION, furigana: true, places: {}, chosen: {} };
    try {
      const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
      if (stored?.version === VERSION) Object.assign(kept, stored);
      change(kept);
      if (!(stored?.version > VERSION)) localStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      change(kept); // Storage is blocked: the choice lasts for this page only.
    }
    return /** @type {Kept} */ (kept);
  }

  // Tabs and steps. The address says which is showing: #learn/follow-suit, #play, #rules/trick.

  const tabs = all("[data-tab]").map((tab) => tab.dataset.tab);
  const steps = all("[data-dot]").map((dot) => dot.dataset.dot ?? "");
  const kept = remember(() => {});
  let step = steps.includes(kept.places[game ?? ""]) ? kept.places[game ?? ""] : steps[0];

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

  function show() {
    const [wanted, item] = location.hash.slice(1).split("/");
    const part = tabs.includes(wanted) ? wanted : tabs[0];
    if (part === "learn" && steps.includes(item)) step = item;
    for (const cell of all("[data-part]")) {
      const { rule } = cell.dataset;
      const unchosen = rule !== undefined && rule !== item && !everyRule?.checked && !chosen?.rules.includes(rule);
      cell.hidden = cell.dataset.part !== part || (cell.dataset.step ?? step) !== step || unchosen;
      cell.classList.toggle("page-marked", rule !== undefined && rule === item);
    }
    for (const tab of all("[data-tab]")) tab.ariaCurrent = tab.dataset.tab === part ? "page" : null;
    for (const dot of all("[data-dot]")) dot.ariaCurrent = dot.dataset.dot === step ? "step" : null;
    all("[rel=prev]")[0]?.setAttribute("href", neighbour(-1));
    all("[rel=next]")[0]?.setAttribute("href", neighbour(1));
    for (const link of all("a[hreflang]")) if (link instanceof HTMLAnchorElement) link.hash = location.hash;
    if (document.readyState === "loading") return; // measuring would lay the page out again for every cell
    const [current] = all("[data-dot][aria-current]");
    const strip = current?.closest("ol");
    strip?.scrollTo({ left: current.offsetLeft - strip.clientWidth / 2 + current.clientWidth / 2 });
  }

  addEventListener("hashchange", () => {
    const wasInside = document.activeElement?.closest("[data-part]:not(nav)");
    show();
    if (game) remember(({ places }) => Object.assign(places, { [game]: step }));
    const [marked] = all(".page-marked:not([hidden])");
    if (marked) marked.scrollIntoView({ block: "center" });
    else scrollTo(0, 0);
    const target = marked ?? all("div[data-part]:not([hidden])")[0];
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
  });

  // Cells arrive one by one as the kernel runs them.
  const arriving = new MutationObserver(show);
  arriving.observe(all("main")[0], { childList: true });
  showChosen();

  for (const toggle of all("#furigana")) {
    /** @param {boolean} on */
    const set = (on) => {
      toggle.ariaPressed = String(on);
      root.classList.toggle("no-furigana", !on);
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
