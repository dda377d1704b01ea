// The page round the widgets: its tabs, chapters and steps, the list of words, and the switches.

(() => {
  /** @typedef {import("../../../../../../web/frames.js").Shown} Shown */
  /** @typedef {{furigana: boolean, last?: string, places: Record<string, string>, chosen?: Record<string, Shown>}} Kept */
  const KEY = "cardlib.page";
  const VERSION = 1;
  const FITTED = ["learn", "practice", "play", "real"];
  const CHECK = "_check";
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
    const kept = { version: VERSION, furigana: true, places: {} };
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
  const dots = new Map(all("[data-dot]").map((dot) => [dot.dataset.dot ?? "", dot]));
  const written = [...dots.keys()];
  const kept = remember(() => {});
  let step = dots.has(kept.places[game ?? ""]) ? kept.places[game ?? ""] : written[0];

  /** The steps to take, in order. Any other is reached only by its address. @type {string[]} */
  let steps = [];
  /** The chapter of each of those, by its first step. A lesson may have none. @type {Map<string, string | undefined>} */
  const chapters = new Map();
  /** @type {string[]} */
  let finished = [];
  let renumbered = false;

  const keepPlace = () =>
    game && remember((choices) => Object.assign(choices, { last: game, places: { ...choices.places, [game]: step } }));

  /** The step itself if it is one to take, or else the next that is. */
  const nearest = () => written.slice(written.indexOf(step)).find((each) => steps.includes(each)) ?? steps[0];

  /** @param {number} by */
  const neighbour = (by) => {
    const at = steps.indexOf(nearest()) + (steps.includes(step) ? by : Math.min(by, 0));
    return at < steps.length ? `#learn/${steps[Math.max(at, 0)]}` : "#play";
  };

  // Our rules decide the lesson's chapters, and which rules the rules page shows. Python has said how: see ours.js.

  const [chosenBar] = all(".page-chosen");
  const everyRule = chosenBar?.querySelector("input");
  const usualLinks = all("[data-chapter]");
  /** @type {Shown | undefined} */
  let chosen;

  /** @param {string[][]} pieces */
  const read = (pieces) =>
    pieces.map(([text, reading]) => {
      if (!reading) return text;
      const ruby = Object.assign(document.createElement("ruby"), { textContent: text });
      ruby.append(Object.assign(document.createElement("rt"), { textContent: reading }));
      return ruby;
    });

  /** @param {string[][]} title @param {string} first */
  function chapterLink(title, first) {
    const [link, words] = [document.createElement("a"), document.createElement("span")];
    link.dataset.chapter = first;
    words.append(...read(title));
    link.append(words, " ", document.createElement("small"));
    return link;
  }

  /** A copy of a notebook may lack some of the steps. @param {Shown["chapters"] | undefined} outline */
  function arrange(outline) {
    const own = outline?.map(({ title, steps: its }) => ({ title, its: its.filter((each) => dots.has(each)) }));
    const titled = own?.filter(({ title, its }) => title.length && its.length);
    const check = usualLinks.filter((link) => link.dataset.chapter === CHECK);
    const links = titled ? [...titled.map(({ title, its }) => chapterLink(title, its[0])), ...check] : usualLinks;
    const usual = written.filter((each) => (own ? each === CHECK : !dots.get(each)?.hasAttribute("data-aside")));
    steps = [...(own?.flatMap(({ its }) => its) ?? []), ...usual];
    renumbered ||= steps.some((each, at) => each !== CHECK && each !== written[at]);
    document.getElementById("page-chapters")?.replaceChildren(...links);
    const starts = links.map((link) => link.dataset.chapter);
    chapters.clear();
    for (const [at, each] of steps.entries()) {
      chapters.set(each, starts.includes(each) ? each : chapters.get(steps[at - 1]));
      const [dot, item] = [dots.get(each), dots.get(each)?.parentElement];
      if (!renumbered || !dot || !item) continue;
      item.parentElement?.append(item);
      dot.title = dot.title.replace(/^\d+/, `${at + 1}`);
      if (each !== CHECK) dot.textContent = `${at + 1}`;
    }
    tick();
  }

  /** @param {Record<string, {shown?: Record<string, Shown>} | undefined> | undefined} games */
  function follow(games) {
    const of = chosenBar?.dataset.of ?? "";
    // Until a screen has read it, what an earlier release kept for the rules page stands in.
    const now =
      (games?.[of] ? games[of].shown?.[root.lang] : kept.chosen?.[`${root.lang} ${of}`]) ??
      (chosenBar && JSON.parse(chosenBar.dataset.usual ?? ""));
    if (steps.length && JSON.stringify(now) === JSON.stringify(chosen)) return;
    chosen = now;
    chosenBar?.querySelector("b")?.replaceChildren(...read(chosen?.line ?? []));
    arrange(of === game ? chosen?.chapters : null); // a teacher's own lesson stays as it is
    if (step && !steps.includes(step)) step = nearest(); // unless the address names it
    show();
  }
  document.addEventListener("cardlib:ours", (event) => follow(/** @type {CustomEvent} */ (event).detail));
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
    if (part === "learn" && dots.has(item)) step = item;
    for (const cell of all("main [data-part]")) {
      if (cell.dataset.part === "words") words.append(cell);
      const { rule } = cell.dataset;
      const unchosen = rule !== undefined && rule !== item && !everyRule?.checked && !chosen?.rules.includes(rule);
      const elsewhere = cell.dataset.part !== part || (cell.dataset.step ?? step) !== step || unchosen;
      cell.hidden = elsewhere && !words.contains(cell);
      cell.classList.toggle("page-marked", rule !== undefined && rule === item);
      const number = renumbered && !cell.hidden && cell.dataset.step && cell.querySelector("h2, h3")?.firstChild;
      const at = steps.indexOf(step) + 1;
      if (number instanceof Text && at) number.data = number.data.replace(/^\d+\./, `${at}.`);
    }
    for (const tab of all("[data-tab]")) tab.ariaCurrent = tab.dataset.tab === part ? "page" : null;
    for (const [each, dot] of dots) {
      const beside = chapters.has(each) && chapters.has(step) && chapters.get(each) === chapters.get(step);
      dot.ariaCurrent = each === step ? "step" : null;
      dot.parentElement?.toggleAttribute("hidden", !beside && each !== step);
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
    finished = /** @type {CustomEvent<string[]>} */ (event).detail;
    tick();
  });

  /** Mark the steps that are finished. */
  function tick() {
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
  }

  // Cells arrive one by one as the kernel runs them.
  const arriving = new MutationObserver(show);
  arriving.observe(all("main")[0], { childList: true });
  try {
    const rules = JSON.parse(localStorage.getItem("cardlib.rules") ?? "null");
    follow(rules?.version === 1 ? rules.games : {});
  } catch {
    follow({}); // Storage is blocked, or what it holds is damaged.
  }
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
