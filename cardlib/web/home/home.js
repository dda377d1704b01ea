// The home page's list of games.

/** @import { Tile, HomeFrame } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { field } from "../shared/controls.js";
import { h, patch, text } from "../shared/dom.js";
import { keepingFocus } from "../shared/input.js";
import { art } from "../shared/kit.js";
import { finished } from "../shared/storage.js";

/** @param {Tile} game */
function stepsDone(game) {
  const stored = finished(game.id.split(":")[0]);
  return game.steps.filter((step) => stored.includes(step)).length;
}

/** @param {Tile} game */
const learnt = (game) => stepsDone(game) === game.steps.length;

/** @param {Tile} game @param {string} progressName @param {string} [mark] */
function tile(game, progressName, mark) {
  const done = stepsDone(game);
  const facts = game.facts.map((fact) => h("span", text(fact)));
  const meter = h("progress", { value: done, max: game.steps.length, "aria-label": progressName });
  return h(
    "li",
    { "data-id": game.id },
    h(
      "a.ck-game.ck-box",
      { href: game.href },
      mark && h("span.ck-mark", { "data-learnt": learnt(game) }, mark),
      h("span.ck-picture", { style: `--n:${game.picture.length}` }, game.picture.map(art)),
      h(
        "span.ck-about",
        h("span.ck-title", text(game.title)),
        game.aliases && h("span.ck-help", text(game.aliases)),
        game.notice && h("span.ck-notice", text(game.notice)),
        h("span", text(game.summary)),
        h("span.ck-facts", facts),
        done > 0 && h("span.ck-progress", meter, `${done} / ${game.steps.length}`),
      ),
    ),
  );
}

/** Each family as a path from its simplest game, with the next one to learn marked. @param {HomeFrame} frame */
function paths({ games, marks, progress }) {
  return [...new Set(games.map((game) => game.family))].map((family) => {
    const path = games.filter((game) => game.family === family);
    const next = path.find((game) => !learnt(game));
    /** @type {(game: Tile, at: number) => string | undefined} */
    const mark = (game, at) => (learnt(game) ? marks.done : game === next ? marks[at ? "next" : "start"] : undefined);
    return h(
      "section.ck-family",
      { "data-id": family, style: `--games:${path.length}` },
      h("h2", family, h("span.ck-help", `${path.filter(learnt).length} / ${path.length}`)),
      h(
        "ol.ck-games.ck-path",
        path.map((game, at) => tile(game, progress, mark(game, at))),
      ),
    );
  });
}

/** @param {HomeFrame} frame */
function draw(frame) {
  const { search, fields, count, games, progress } = frame;
  const input = h("input", {
    type: "search",
    "data-key": search.key,
    placeholder: search.example,
    maxlength: search.limit,
  });
  return [
    h(
      "div.ck-finder.ck-box",
      { role: "search" },
      h("div.ck-field", h("label.ck-menu", h("span", text(search.label)), input)),
      fields.map(field),
    ),
    h("p.ck-count", { role: "status" }, text(count)),
    frame.paths ? h("div.ck-families", paths(frame)) : h("ul.ck-games", ...games.map((game) => tile(game, progress))),
  ];
}

/** @type {(surface: Surface) => Screen<HomeFrame>} */
export const open = ({ root, stage }) => ({
  show: (frame) => keepingFocus(root, () => patch(stage, h("div.ck-stage", draw(frame)))),
});
