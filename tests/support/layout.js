// What of the table that is showing is off the screen, clipped or covered; and where its buttons are.
async () => {
  // A card or a seat may cross anything on its way. It is where it comes to rest that counts.
  for (const each of document.getAnimations()) if (each.effect.getTiming().iterations !== Infinity) each.finish();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const faults = new Set();
  const root = [...document.querySelectorAll(".ck[aria-busy]")].find((each) => each.offsetWidth);
  const page = document.documentElement;
  const shown = (el) => el.getClientRects().length > 0 && el.checkVisibility({ visibilityProperty: true });
  const all = (selector, within = root) => [...(within?.querySelectorAll(selector) ?? [])].filter(shown);
  const name = (el) => `${el.className || el.localName} “${(el.ariaLabel ?? el.textContent).slice(0, 24)}”`;

  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");
  if (root?.dataset.layout === "desk" || !root?.querySelector(".ck-screen, .ck-report, .ck-head, .ck-real")) return { faults: [...faults], buttons: {} };
  for (const el of [page, document.querySelector("main")]) {
    if (el.scrollHeight > el.clientHeight + 1 || el.scrollWidth > el.clientWidth + 1) faults.add("the page scrolls");
  }
  if (root.querySelector("[data-scrolls]")) faults.add("the felt does not fit");

  // The instruction; the answer, or before there is one the step's words; the cards; the players; the buttons.
  const say = root.querySelector(".ck-say");
  const answer = ["wrong", "hint"].includes(say?.dataset.tone) ? all(".ck-say .ck-sentence") : all(".ck-say .ck-sentence").slice(0, 1);
  const lead = root.querySelector('[data-kind="lesson"] .ck-lead');
  if (lead && !say.hasChildNodes() && !all("p", lead).length) faults.add("the step's words are missing");
  if (lead && !say.hasChildNodes() && root.querySelector("[data-spare] .ck-shown")) faults.add("cards are left out of a question");
  const cards = all(".ck-felt .ck-card").filter((card) => !card.matches(".ck-stacked > :not(:last-child)"));
  const controls = all(".ck-deck .ck-button, .ck-actions button, .ck-pad, .ck-over-head button, .ck-report > .ck-tools button, .ck-foot button, .ck-head :is(button, select, summary):not(.ck-popup:not([open]) div *, [data-style=dots] > [aria-pressed=false])");
  const words = all(".ck-lead :is(h2, h3), .ck-lead :not(details) > p, .ck-lead > p, .ck-story, .ck-prompt p, .ck-verdict, .ck-keeping, .ck-finale p, .ck-head .ck-words, .ck-foot :is(.ck-words, .ck-qr, .ck-settling, label)");
  const labels = all(".ck-felt :is(.ck-who > *, .ck-backs, .ck-mini, .ck-badge, .ck-strip, .ck-label, .ck-tags > *, .ck-banner, .ck-slaps)");
  if (root.querySelector(".ck-real")) {
    cards.push(...all(".ck-baize .ck-card"));
    controls.push(...all(":is(.ck-real-tabs, .ck-real-bar, .ck-keypad, .ck-topics, .ck-pickers) button"));
    words.push(...all(".ck-ruling :is(.ck-wanted:first-child, .ck-line:first-child .ck-sentence)"));
    if (innerHeight >= 520) words.push(...all(".ck-ruling li, .ck-sections li")); // a phone on its side scrolls them
    labels.push(...all(".ck-baize :is(.ck-strip, .ck-badge, .ck-tags > *, .ck-row-label, .ck-heap)"));
    if (all(".ck-card-key").some((el) => Math.min(el.offsetWidth, el.offsetHeight) < 30)) faults.add("a key is too small");
  }
  const chrome = all(".page-head > *, .page-steps > :is(a, button, ol)", document);

  for (const el of [...words, ...answer, ...cards, ...controls, ...labels, ...chrome]) {
    const box = el.getBoundingClientRect();
    const frames = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
    for (let up = el.parentElement; up !== document.body; up = up.parentElement) {
      if (getComputedStyle(up).overflow !== "visible") frames.push(up.getBoundingClientRect());
    }
    const outside = (edge) => Math.max(edge.left - box.left, edge.top - box.top, box.right - edge.right, box.bottom - edge.bottom);
    if (frames.some((edge) => outside(edge) > 1.5)) faults.add(`${name(el)} is cut off`);
    if (controls.includes(el) && (el.scrollWidth > el.clientWidth + 1 || (box.width < 40 && el.closest(".ck-screen")))) faults.add(`${name(el)} is too small`);
  }
  // A card is read by its index.
  for (const el of all(".ck-popup[open], [data-style=question]").length ? [] : [...cards, ...controls, ...words]) {
    const box = el.matches(".ck-ruling .ck-sentence") ? el.getClientRects()[0] : el.getBoundingClientRect();
    const [across, down] = cards.includes(el) ? [0.17, 0.27] : [0.5, 0.5];
    const top = document.elementFromPoint(box.left + box.width * across, box.top + box.height * down);
    if (top && !(el.closest(".ck-slot") ?? el).contains(top) && !top.contains(el)) faults.add(`${name(top)} covers ${name(el)}`);
  }
  const apart = ".ck-who > *, .ck-minis, .ck-badge, .ck-strip, .ck-played > *, .ck-zones, .ck-pan, .ck-button, .ck-pad, .ck-held, .ck-banner";
  const boxes = all(`.ck-felt :is(${apart})`).map((el) => [el, el.getBoundingClientRect()]);
  boxes.forEach(([one, a], at) => {
    for (const [other, b] of boxes.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 6 && down > 6 && one.parentNode !== other.parentNode) faults.add(`${name(one)} overlaps ${name(other)}`);
    }
  });
  if (all(".ck-held").some((el) => el.offsetWidth < 32)) faults.add("a card in hand is too narrow");
  if (document.activeElement.ariaDisabled && root.querySelector(".ck-main button")) faults.add("the focus is on a button that is off");

  const place = (el) => ["left", "top", "right", "bottom"].map((side) => Math.round(el.getBoundingClientRect()[side]));
  const fixed = [...all(".ck-deck .ck-tools .ck-button"), ...all(".ck-main, .ck-foot button, [data-style=bar] > button, [data-style=tabs] > button")];
  return { faults: [...faults], buttons: Object.fromEntries(fixed.map((el) => [el.dataset.key ?? el.className, place(el)])) };
}
