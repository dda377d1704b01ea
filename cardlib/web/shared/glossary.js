// The meaning of a game word, shown when it is tapped: in a widget, or in the dashboard's own text.

/** @import { Glossary } from "../frames.js" */
import { h, text } from "./dom.js";
import { onDashboard, word } from "./kit.js";

/** By language. @type {Record<string, Glossary>} */
const known = {};

/** @param {string} lang @param {Glossary} terms */
export function learnTerms(lang, terms) {
  known[lang] = { ...known[lang], ...terms };
}

export function installGlossary() {
  const box = h("dialog.ck-gloss.ck", { "data-lm-suppress-shortcuts": true });
  if (!(box instanceof HTMLDialogElement)) return;
  const tell = () => document.dispatchEvent(new Event("cardlib:dialog"));
  box.addEventListener("close", () => {
    box.remove();
    tell();
  });
  box.addEventListener("click", ({ target }) => {
    if (target === box || (target instanceof Element && target.closest("button"))) box.close();
  });
  document.addEventListener("click", (event) => {
    const tapped = event.target instanceof Element ? event.target.closest("[data-term]") : null;
    const lang = tapped?.closest("[lang]")?.getAttribute("lang") ?? "";
    const term = known[lang]?.[tapped?.getAttribute("data-term") ?? ""];
    if (!term) return;
    event.preventDefault();
    box.lang = lang;
    box.ariaLabel = term.word.map(([piece]) => piece).join("");
    const other = h("span.ck-help", { lang: lang === "ja" ? "en" : "ja" }, text(term.other));
    const linked = onDashboard() && !document.body.hasAttribute("data-alone");
    const all = linked && h("a", { href: "glossary.ipynb" }, word("allWords", lang));
    const close = h("button.ck-button", { type: "button", autofocus: true }, word("close", lang));
    box.replaceChildren(
      h(
        "div",
        {},
        h("p.ck-title", {}, text(term.word), " ", other),
        h("p", {}, text(term.means)),
        h("p.ck-tools", {}, close, all),
      ),
    );
    document.body.append(box);
    box.showModal();
    tell();
  });
}
