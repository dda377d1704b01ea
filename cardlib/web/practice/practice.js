// A practice frame: a question with its choices and verdict, or the list of which rules are mastered.

/** @import { Line, PracticeFrame, Question, Report } from "../frames.js" */
import { button, field, line, notice } from "../shared/controls.js";
import { h, plain, text } from "../shared/dom.js";
import { drawFelt } from "../table/felt/felt.js";
import { learnTerms } from "../shared/glossary.js";
import { onDashboard } from "../shared/kit.js";
import { keep } from "./mastery.js";
import { finish } from "../shared/storage.js";
import { furigana } from "../table/table.js";

/** The place of the check among the steps of a dashboard. No step's id can be this. */
const CHECK = "_check";

/** @param {Question["choices"][number]} spec */
function choice(spec) {
  const drawn = button(spec);
  if (spec.mark) drawn.dataset.mark = spec.mark;
  return drawn;
}

/** The rule that was missed, already open. @param {Line} spec @param {string} lang */
function missedRule(spec, lang) {
  const drawn = h("div.ck-missed", {}, line(spec, lang));
  drawn.querySelector("details")?.toggleAttribute("open");
  return drawn;
}

/** @param {Question} spec @param {string} lang */
function question(spec, lang) {
  const { felt, missed } = spec;
  const gone = felt.ring ? Array.from({ length: felt.ring.size - felt.ring.left }, (_, at) => at) : [];
  const said = spec.lines.map((each) => (each.rule?.id === missed?.rule?.id ? { ...each, rule: null } : each));
  return h(
    "div.ck-table.ck-question",
    {},
    h(
      "div.ck-asked",
      { tabindex: -1 },
      spec.story.length > 0 &&
        h(
          "p.ck-story",
          {},
          spec.story.map((each) => h("span", {}, text(each), " ")),
        ),
      h("p.ck-prompt", {}, h("span", {}, text(spec.prompt))),
    ),
    drawFelt(felt, gone),
    spec.choices.length > 0 && h("div.ck-choices", {}, spec.choices.map(choice)),
    (spec.verdict || said.length > 0) &&
      h(
        "div.ck-say",
        { "data-tone": spec.tone },
        spec.verdict &&
          h("div.ck-verdict", {}, h("p.ck-title", {}, text(spec.verdict)), spec.next && button(spec.next)),
        said.map((each) => line(each, lang)),
        missed && missedRule(missed, lang),
      ),
  );
}

/** @param {Report} spec */
function report(spec) {
  const onward =
    spec.onward &&
    onDashboard() &&
    h("button.ck-button", { type: "button", "data-id": "onward", "data-onward": true }, text(spec.onward));
  const groups = spec.groups.map((group) =>
    h(
      "div.ck-standing",
      { "data-id": group.id, role: "group", "aria-label": plain(group.title) },
      h("b", {}, text(group.title)),
      h("div.ck-tools", {}, group.rules.map(button)),
    ),
  );
  return h(
    "div.ck-panel.ck-report",
    { tabindex: -1 },
    spec.tally && h("p", {}, text(spec.tally)),
    h("p.ck-title", {}, text(spec.title)),
    h("div.ck-tools", {}, spec.buttons.map(button), onward),
    groups,
    h("p.ck-help", {}, text(spec.help)),
  );
}

/** @param {PracticeFrame} frame */
export function drawPractice({ table, picker, report: standing, notice: news, lang }) {
  const tools = [table?.tools.map(button), lang === "ja" && !onDashboard() && furigana()];
  return [
    news && notice(news),
    h("div.ck-topic", {}, picker && field(picker), table?.progress && h("p.ck-progress", {}, text(table.progress))),
    table && question(table, lang),
    h("div.ck-tools", {}, tools),
    standing && report(standing),
  ];
}

/**
 * Do what a frame asks for besides being drawn.
 * @param {PracticeFrame} frame
 * @param {HTMLElement} root
 * @param {HTMLElement} live The live region.
 * @param {boolean} fresh Whether the learner has just come to a new question or a verdict.
 */
export function followPractice({ table, report: standing, keep: changes, done, lang }, root, live, fresh) {
  if (changes) keep(changes);
  if (done) finish(done, CHECK);
  if (table?.glossary) learnTerms(lang, table.glossary);
  const said = table && [table.verdict ?? [], ...table.lines.map((each) => each.text), table.missed?.text ?? []];
  const asked = table ? [...table.story, table.prompt] : [standing?.tally ?? [], standing?.title ?? []];
  const news = (said && table.tone !== "plain" ? said : asked).map(plain).join(" ");
  if (fresh || live.textContent !== news) live.textContent = news;
  if (!fresh) return;
  const target = root.querySelector(table?.next ? "[data-key=next]" : table ? ".ck-asked" : ".ck-report");
  const picking = document.activeElement instanceof HTMLSelectElement;
  if (target instanceof HTMLElement && !picking) target.focus({ preventScroll: true });
  (target?.closest(".ck-say") ?? target)?.scrollIntoView({ block: "nearest" });
}
