// The home page's list of games.

/** @import { Game, HomeFrame } from "./types.js" */
import { field } from "./controls.js";
import { h, text } from "./dom.js";
import { art } from "./kit.js";
import { finished } from "./storage.js";

/** @param {Game} game @param {string} progressName */
function tile(game, progressName) {
  const stored = finished(game.id);
  const done = game.steps.filter((step) => stored.includes(step)).length;
  return h(
    "li",
    { "data-id": game.id },
    h(
      "a.ck-game",
      { href: game.href },
      h("span.ck-picture", { style: `--n:${game.picture.length}` }, game.picture.map(art)),
      h(
        "span.ck-about",
        {},
        h("span.ck-title", {}, text(game.title)),
        game.aliases && h("span.ck-help", {}, text(game.aliases)),
        game.notice && h("span.ck-notice", {}, text(game.notice)),
        h("span", {}, text(game.summary)),
        h(
          "span.ck-facts",
          {},
          game.facts.map((fact) => h("span", {}, text(fact))),
        ),
        done > 0 &&
          h(
            "span.ck-progress",
            {},
            h("progress", { value: done, max: game.steps.length, "aria-label": progressName }),
            `${done} / ${game.steps.length}`,
          ),
      ),
    ),
  );
}

/** @param {HomeFrame} frame */
export function drawHome({ search, fields, count, games, progress }) {
  const input = h("input", {
    type: "search",
    "data-key": search.key,
    placeholder: search.example,
    maxlength: search.limit,
  });
  return [
    h(
      "div.ck-finder",
      { role: "search" },
      h("div.ck-field", {}, h("label.ck-menu", {}, h("span", {}, text(search.label)), input)),
      fields.map(field),
    ),
    h("p.ck-count", { role: "status" }, text(count)),
    h(
      "ul.ck-games",
      {},
      games.map((game) => tile(game, progress)),
    ),
  ];
}
