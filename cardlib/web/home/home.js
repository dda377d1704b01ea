// The home page: where to carry on, the choices, and a tile for each game.

/** @import { CarryOn, Choices, Chooser, HomeFrame, Marks, Tile, Transfer } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { button, tools } from "../shared/controls.js";
import { h, patch, plain, text } from "../shared/dom.js";
import { keepingFocus } from "../shared/input.js";
import { art, onDashboard } from "../shared/kit.js";
import { add, download, everything } from "../shared/progress.js";

/** The search and the choices last as long as the tab, so that they are there after Back. */
const KEY = "cardlib.home";

/** @param {Choices} choices */
function keepChoices(choices) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(choices));
  } catch {
    // Storage is blocked or full: the choices last for this page only.
  }
}

function keptChoices() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** A frame links to notebooks, whose pages a host may call otherwise. @param {string} href */
const address = (href) => href.replace(".ipynb", document.documentElement.dataset.pages ?? ".ipynb");

/** @type {(svg: string | null) => HTMLElement | null} */
const drawing = (svg) =>
  svg ? h("img.ck-drawing", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "" }) : null;

/** @type {(spec: Marks | null, tag: string) => HTMLElement | null} */
const marks = (spec, tag) =>
  spec &&
  h(
    tag,
    { role: "img", "aria-label": spec.name },
    spec.done.map((done) => h("span", { "data-begun": done > 0, "data-on": done === 1, style: `--done:${done}` })),
  );

/** @param {Tile["facts"]} parts */
const facts = (parts) =>
  h(
    "span.ck-brief",
    parts.map((part) => [h("span", text(part)), " "]),
  );

/** @param {CarryOn} spec */
const carryOn = (spec) =>
  h(
    "a.ck-carry-on",
    { href: address(spec.href), style: `--tint:${spec.tint}` },
    drawing(spec.drawing),
    h("span.ck-where", h("b", text(spec.title)), facts(spec.place)),
    marks(spec.steps, "span.ck-steps-done"),
    h("span.ck-go", text(spec.label)),
  );

/** @param {Chooser} spec */
const chooser = ({ id, label, buttons }) =>
  h(
    "div.ck-pick",
    { "data-id": id, role: "group", "aria-label": plain(label) },
    h("b", text(label)),
    buttons.map(button),
  );

/** @param {Tile} game */
const tile = (game) =>
  h(
    "li",
    { "data-id": game.id },
    h(
      "a.ck-game",
      { href: address(game.href), style: `--tint:${game.tint}` },
      h("span.ck-picture", drawing(game.drawing), h("span.ck-fanned", game.picture.map(art))),
      h(
        "span.ck-about",
        h("span.ck-game-name", h("b", text(game.title)), marks(game.stars, "span.ck-stars")),
        game.badge && h("span.ck-learnt", { "data-all": game.badge.learnt }, text(game.badge.label)),
        h("span.ck-pitch", text(game.summary)),
        game.aliases && h("span.ck-aliases", text(game.aliases)),
        game.notice && h("span.ck-namesake", text(game.notice)),
        facts(game.facts),
      ),
    ),
  );

/** @param {Transfer} spec */
const transferring = ({ title, help, buttons, said, warns, swap }) =>
  h(
    "section.ck-transfer.ck-box",
    { "aria-label": plain(title) },
    h("div", h("b", text(title)), h("p.ck-help", text(help))),
    tools(buttons),
    h(
      "div.ck-transfer-news",
      { "data-warns": warns },
      h(
        "p",
        { role: "status" },
        said.map((sentence) => [text(sentence), " "]),
      ),
      swap && button(swap),
    ),
  );

/** @param {HomeFrame} frame */
function draw({ carry_on, search, choosers, count, clear, games, transfer }) {
  const { key, label, limit } = search;
  return h(
    "div.ck-home",
    carry_on && carryOn(carry_on),
    h(
      "div.ck-finder",
      { role: "search" },
      choosers.map(chooser),
      h("input", { type: "search", "data-key": key, "aria-label": label, placeholder: label, maxlength: limit }),
    ),
    h("div.ck-found", h("p", { role: "status" }, count && text(count)), clear && button(clear)),
    h("ul.ck-games", games.map(tile)),
    transferring(transfer),
  );
}

/** @param {Surface} surface @returns {Screen<HomeFrame>} */
export function open({ root, stage, act }) {
  document.documentElement.toggleAttribute("data-home", onDashboard());
  let told = false;
  let said = "";
  let drawn = () => {};
  return {
    extras: everything,
    forget() {
      told = false;
    },
    show(frame) {
      const { download: file, brought } = frame.transfer;
      if (file) download(file);
      if (brought) add(brought);
      if (!told || brought) {
        told = true;
        const [choices, { last, places, done }] = [keptChoices(), everything().kept];
        if (brought || [choices, last, places, done].some((part) => Object.values(part ?? {}).some(Boolean))) {
          // The answer is drawn in place of this frame, so that nothing jumps. Until then the screen is busy.
          act(frame.recall, choices);
          return new Promise((resolve) => {
            drawn = resolve;
          });
        }
      }
      keepChoices(frame.choices);
      const clearing = document.activeElement === root.querySelector("[data-key=clear]");
      keepingFocus(root, () => patch(stage, h("div.ck-stage", draw(frame))));
      const input = root.querySelector("input");
      if (input && input !== document.activeElement) input.value = frame.choices.query;
      if (clearing && !frame.clear) root.querySelector("button")?.focus();
      const news = root.querySelector(".ck-transfer-news");
      if (news && news.textContent !== said) news.scrollIntoView({ block: "nearest" });
      said = news?.textContent ?? "";
      drawn();
    },
  };
}
