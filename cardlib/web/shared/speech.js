// Reading the table's words aloud, with a voice of the device's own. The written readings stand in for their kanji.

import { h, svg, within } from "./dom.js";
import { word } from "./kit.js";

const ICON = "M3 9v6h4l5 4V5L7 9Zm12.5-.5a5 5 0 0 1 0 7m2.5-10a9 9 0 0 1 0 13";

/** One that is not local would send the text to another host. @param {string} lang */
function voiceFor(lang) {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(lang));
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** The button. It shows only where there is a voice. @param {string} lang */
export const speaker = (lang) =>
  h(
    "button.ck-speak",
    { "data-speak": lang, "aria-label": word("speak", lang), title: word("speak", lang) },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICON })),
  );

/** @param {Node} node @returns {string} */
function written(node) {
  if (!(node instanceof HTMLElement)) return node instanceof Text ? node.data : "";
  if (node.localName === "ruby") return node.querySelector("rt")?.textContent ?? "";
  if (node.matches("details:not([open]), summary, a.anchor-link") || !node.getClientRects().length) return "";
  return [...node.childNodes].map(written).join("") + (node.matches("p, h2, h3, .ck-line") ? "\n" : "");
}

/** Cards are said by name: a voice would spell ♠Q, or skip it. @param {string} text @param {string} lang */
function withCardNames(text, lang) {
  /** @param {string} sign */
  const name = (sign) => (/\d/.test(sign) ? sign : word(sign, lang));
  return text
    .replaceAll("\ufe0e", "")
    .replace(/([♠♥♦♣])(10|[2-9AJQK])?/g, (_, suit, rank) =>
      rank ? word("card", lang).replace("{suit}", name(suit)).replace("{rank}", name(rank)) : name(suit),
    );
}

function noteVoices() {
  document.documentElement.dataset.voices = ["ja", "en"].filter(voiceFor).join(" ");
}

export function installSpeech() {
  if (!globalThis.speechSynthesis) return;
  noteVoices();
  speechSynthesis.addEventListener("voiceschanged", noteVoices);
  addEventListener("hashchange", () => speechSynthesis.cancel());
  addEventListener("pagehide", () => speechSynthesis.cancel());
  document.addEventListener("click", (event) => {
    const [pressed, busy] = [within(event, "button"), speechSynthesis.speaking];
    if (pressed && busy) speechSynthesis.cancel();
    const [lang, screen] = [pressed?.dataset.speak, pressed?.closest(".ck-screen")];
    if (!lang || !screen || busy) return;
    const answer = ".ck-say:not(:empty, [data-running])";
    const first = [".ck-finale p", answer].find((each) => screen.querySelector(each));
    const parts = screen.querySelectorAll(first ?? ".ck-lead, .ck-asked");
    for (const sentence of withCardNames([...parts].map(written).join(""), lang).split("\n")) {
      const voice = voiceFor(lang);
      if (sentence.trim())
        speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang }));
    }
  });
}
