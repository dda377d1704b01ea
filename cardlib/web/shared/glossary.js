// The meaning of a game word, shown when it is tapped: in a widget, or in the dashboard's own text.

/** @import { Glossary } from "../frames.js" */
import { h, plain, text, within } from "./dom.js";
import { word } from "./kit.js";

/** By language. @type {Record<string, Glossary>} */
let known = {};

/** @param {string} lang @param {Glossary} terms */
export function learnTerms(lang, terms) {
  known[lang] = { ...known[lang], ...terms };
}

export function installGlossary() {
  known = {};
  const box = h("dialog.ck-gloss.ck.ck-box", { "data-lm-suppress-shortcuts": true });
  if (!(box instanceof HTMLDialogElement)) return;
  const tell = () => document.dispatchEvent(new Event("cardlib:dialog"));
  box.addEventListener("close", () => {
    box.remove();
    tell();
  });
  box.addEventListener("click", (event) => {
    if (event.target === box || within(event, "button")) box.close();
  });
  document.addEventListener("click", (event) => {
    const tapped = within(event, "[data-term]");
    const lang = tapped?.closest("[lang]")?.getAttribute("lang") ?? "";
    const term = known[lang]?.[tapped?.getAttribute("data-term") ?? ""];
    if (!term) return;
    event.preventDefault();
    box.lang = lang;
    box.ariaLabel = plain(term.word);
    const other = h("span.ck-help", { lang: lang === "ja" ? "en" : "ja" }, text(term.other));
    const listed = document.querySelector(".page-words dl");
    const all = listed && h("button.ck-button", { "data-words": true }, word("allWords", lang));
    const close = h("button.ck-button", { autofocus: true }, word("close", lang));
    const title = h("p.ck-title", text(term.word), " ", other);
    box.replaceChildren(h("div", title, h("p", text(term.means)), h("p.ck-tools", close, all)));
    document.body.append(box);
    box.showModal();
    tell();
  });
}
