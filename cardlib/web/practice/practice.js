// A practice frame: a question with its choices and verdict, or the list of which rules are learnt.

/** @import { Line, PracticeFrame, Question, Report } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { button, field, furigana, line, lines, notice, onward, tools } from "../shared/controls.js";
import { h, patch, plain, text } from "../shared/dom.js";
import { learnTerms } from "../shared/glossary.js";
import { keepingFocus } from "../shared/input.js";
import { finish } from "../shared/storage.js";
import { drawFelt } from "../table/felt/felt.js";
import { keep, recall, watch } from "./mastery.js";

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
  const drawn = h("div.ck-missed", line(spec, lang));
  drawn.querySelector("details")?.toggleAttribute("open");
  return drawn;
}

/** @param {Question} spec @param {string} lang */
function question(spec, lang) {
  const { felt, missed } = spec;
  const gone = felt.ring ? Array.from({ length: felt.ring.size - felt.ring.left }, (_, at) => at) : [];
  const said = spec.lines.map((each) => (each.rule?.id === missed?.rule?.id ? { ...each, rule: null } : each));
  const story = spec.story.map((each) => h("span", text(each), " "));
  return h(
    "div.ck-table.ck-question.ck-box",
    h(
      "div.ck-asked",
      { tabindex: -1 },
      story.length > 0 && h("p.ck-story", story),
      h("p.ck-prompt", h("span", text(spec.prompt))),
    ),
    drawFelt(felt, gone),
    spec.choices.length > 0 && h("div.ck-choices", spec.choices.map(choice)),
    (spec.verdict || said.length > 0) &&
      h(
        "div.ck-say",
        { "data-tone": spec.tone },
        spec.verdict && h("div.ck-verdict", h("p.ck-title", text(spec.verdict)), spec.next && button(spec.next)),
        lines(said, lang),
        missed && missedRule(missed, lang),
      ),
  );
}

/** @param {Report} spec */
function report(spec) {
  const groups = spec.groups.map((group) =>
    h(
      "div.ck-standing",
      { "data-id": group.id, role: "group", "aria-label": plain(group.title) },
      h("b", text(group.title)),
      tools(group.rules),
    ),
  );
  return h(
    "div.ck-panel.ck-report.ck-box",
    { tabindex: -1 },
    spec.tally && h("p", text(spec.tally)),
    h("p.ck-title", text(spec.title)),
    tools(spec.buttons, onward(spec.onward, "button.ck-button")),
    groups,
    h("p.ck-help", text(spec.help)),
  );
}

/** @param {PracticeFrame} frame */
function draw({ table, picker, report: standing, notice: news, lang }) {
  return [
    news && notice(news),
    h("div.ck-topic", picker && field(picker), table?.progress && h("p.ck-progress", text(table.progress))),
    table && question(table, lang),
    tools(table?.tools ?? [], furigana(lang)),
    standing && report(standing),
  ];
}

/**
 * Do what a frame asks for besides being drawn.
 * @param {PracticeFrame} frame
 * @param {Surface} surface
 * @param {boolean} fresh Whether the learner has just come to a new question or a verdict.
 */
function follow({ table, report: standing, keep: changes, done, lang }, { root, live }, fresh) {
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

/** Cards do not slide from one question to the next. @param {Surface} surface @returns {Screen<PracticeFrame>} */
export function open(surface) {
  let token = "";
  watch(() => surface.root.querySelector(".ck-report") && surface.act("recount"), surface.signal);
  return {
    extras: () => ({ mastery: recall() }),
    show(frame) {
      keepingFocus(surface.root, () => patch(surface.stage, h("div.ck-stage", draw(frame))));
      follow(frame, surface, token !== "" && frame.token !== token);
      token = frame.token;
    },
  };
}
