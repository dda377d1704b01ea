// The score sheet, the log, the last trick and the settings.

/** @import { Panel, Sheet } from "../frames.js" */
import { field, gauge, line, lines, tools } from "../shared/controls.js";
import { columns, h, plain, text } from "../shared/dom.js";
import { face, minis } from "./felt/felt.js";
import { findings } from "../play/review.js";

/** @param {Sheet} spec */
function overview({ overview: match, heads }) {
  if (!match) return null;
  const names = [plain(heads[0]), ...match.numbers.map(String), plain(heads[3])];
  const head = names.map((name, at) => h(at ? "th.ck-number" : "th", { scope: "col" }, name));
  const rows = match.rows.map(([name, ...points]) =>
    h("tr", h("th", { scope: "row" }, h("span.ck-player", name)), ...points.map((each) => h("td.ck-number", each))),
  );
  return h(
    "div.ck-overview",
    { tabindex: 0, role: "group", "aria-label": plain(match.title) },
    h("table", h("caption", text(match.title)), columns(head, rows)),
  );
}

/** @param {Sheet} spec */
export function sheet(spec) {
  const heads = spec.heads.slice(0, spec.match ? 4 : 3);
  const tables = spec.deals.map((deal, at) => {
    const rows = deal.rows.map((row) =>
      h(
        "tr",
        { "data-won": row.won },
        h("th", { scope: "row" }, h("span.ck-player", row.name), row.won && h("span.ck-winner", text(spec.winner))),
        h("td", text(row.working)),
        h("td.ck-number", row.points),
        spec.match && h("td.ck-number", h("b", row.total)),
      ),
    );
    const head = heads.map((name, column) => h(column > 1 ? "th.ck-number" : "th", { scope: "col" }, text(name)));
    const caption = at === 0 && spec.match && h("caption", text(deal.title));
    const table = h("table", caption, columns(head, rows));
    return at ? h("details", { "data-id": plain(deal.title) }, h("summary", text(deal.title)), table) : table;
  });
  const [latest, ...earlier] = tables;
  return h("div.ck-sheet", latest ?? h("p", text(spec.empty)), overview(spec), earlier);
}

/** @param {Panel} spec @param {string} lang */
export function contents(spec, lang) {
  switch (spec.kind) {
    case "sheet":
      return sheet(spec);
    case "log":
      return h("div.ck-log", lines(spec.lines, lang));
    case "recap":
      return spec.plays.map((play) =>
        h("div.ck-recap", face(play.face), h("div", h("b", play.name), play.why && line(play.why, lang))),
      );
    case "study": {
      const unseen = spec.cards.map((card) => (card ? minis([card], "ck-unseen-card") : h("div")));
      return h("div.ck-study", h("div", spec.bars.map(gauge), lines(spec.lines, lang)), h("div.ck-grid", unseen));
    }
    case "findings":
      return findings(spec);
    case "seating":
      return [
        h("p", text(spec.note)),
        h("div.ck-settings", spec.fields.map(field)),
        h("p", { role: "status" }, text(spec.outcome)),
        tools(spec.buttons),
      ];
    case "settings": {
      const groups = spec.groups.map(({ title, note, fields, buttons }) =>
        h("fieldset", h("legend", text(title)), h("p.ck-help", text(note)), fields.map(field), tools(buttons)),
      );
      return h("div.ck-settings", groups);
    }
  }
}
