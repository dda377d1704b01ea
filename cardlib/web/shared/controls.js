// Buttons, form fields and explained lines. An element's data-key is what the kernel offered for it.

/** @import { Button, Field, Line, Meter, Notice, Spans } from "../frames.js" */
/** @import { Child } from "./dom.js" */
import { h, text } from "./dom.js";
import { onDashboard, word } from "./kit.js";
import { sounding } from "./sound.js";

/** @param {Button} spec */
export function button(spec) {
  if (spec.limit) {
    const input = h("input.ck-unseen", { type: "file", "data-key": spec.key, "data-limit": spec.limit });
    return h("label.ck-button", { "data-id": spec.key }, text(spec.label), input);
  }
  return h(
    spec.primary ? "button.ck-button.ck-primary" : "button.ck-button",
    {
      "data-key": spec.key,
      "aria-label": spec.name,
      "data-dim": spec.dim,
      "data-mark": spec.mark || null,
      "aria-pressed": spec.pressed,
      "aria-disabled": spec.disabled || undefined, // not `disabled`, which would drop the focus
    },
    text(spec.label),
  );
}

/** @type {(buttons: Button[], ...more: Child[]) => HTMLElement} */
export const tools = (buttons, ...more) => h("div.ck-tools", buttons.map(button), more);

/** To the dashboard's next step. @type {(label: Spans | null | undefined, tag: string) => HTMLElement | null} */
export const onward = (label, tag) =>
  label && onDashboard() ? h(tag, { "data-id": "onward", "data-onward": true }, text(label)) : null;

/** A dashboard has these in its header. @param {string} lang */
export function switches(lang) {
  /** @type {(name: string, on: boolean) => HTMLElement} */
  const each = (name, on) =>
    h("button.ck-button", { "data-id": name, [`data-${name}`]: true, "aria-pressed": on }, word(name, lang));
  const furigana = lang === "ja" && each("furigana", !document.querySelector(".no-furigana"));
  return !onDashboard() && [each("sound", sounding()), furigana];
}

/** @param {Meter} spec */
export const progress = ({ value, goal }) => h("progress", { value, max: goal || 1 });

/** @param {Meter} spec */
export const gauge = (spec) => h("label.ck-bar", h("span", text(spec.label)), progress(spec));

/** A menu, or with no choices a switch. @param {Field} spec */
export function field(spec) {
  const label = h("span", text(spec.label));
  const options = spec.choices.map((choice, at) => h("option", { selected: at === spec.chosen }, choice));
  const control = options.length
    ? h("label.ck-menu", label, h("select", { "data-key": spec.key, "data-chosen": spec.chosen }, options))
    : h("label.ck-switch", h("input", { type: "checkbox", "data-key": spec.key, checked: spec.chosen === 1 }), label);
  return h("div.ck-field", { "data-id": spec.key }, control, spec.help && h("p.ck-help", text(spec.help)));
}

/** What has become of the saved work. It stays in view until that is settled. @param {Notice} spec */
export function notice({ lines, warns, buttons }) {
  const sentences = lines.map((each) => [text(each), " "]);
  return h("div.ck-keeping", { "data-warns": warns }, h("p", { role: "alert" }, sentences), tools(buttons));
}

/** A sentence, and its rule, which opens in place. @param {Line} spec @param {string} lang */
export function line({ text: spans, rule }, lang) {
  const statement =
    rule &&
    h(
      "details.ck-rule",
      { "data-id": rule.id },
      h("summary", text(rule.label)),
      h(
        "div.ck-statement",
        h("p", text(rule.text)),
        rule.ruling && h("p", text(rule.ruling)),
        onDashboard() && h("a", { href: `#rules/${rule.id.split(".")[1]}` }, word("allRules", lang)),
      ),
    );
  return h("div.ck-line", h("span.ck-sentence", text(spans)), " ", statement);
}

/** @type {(specs: Line[], lang: string) => HTMLElement[]} */
export const lines = (specs, lang) => specs.map((each) => line(each, lang));
