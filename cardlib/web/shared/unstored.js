// The page's one notice that the browser is not keeping progress, with the way out: saving it to a file.

/** @import { Port } from "../host.js" */
import { h } from "./dom.js";
import { onDashboard, word } from "./kit.js";
import { everything } from "./progress.js";
import { refusal } from "./storage.js";

let dismissed = false;
/** The screen that last drew a frame. Any can write the file. @type {{lang: string, port: Port} | undefined} */
let screen;

function draw() {
  const [why, shown] = [dismissed ? undefined : refusal(), document.querySelector(".ck-unstored")];
  if (!why || !screen) return shown?.remove();
  if (shown) return;
  const { lang } = screen;
  const save = h("button", word("saveFile", lang));
  const close = h("button", { "aria-label": word("close", lang) }, "×");
  save.addEventListener("click", () => screen?.port.send({ key: "progress:save", ...everything() }));
  close.addEventListener("click", () => {
    dismissed = true;
    draw();
  });
  const notice = h("div.ck-unstored", { lang }, h("p", { role: "alert" }, word(why, lang)), save, close);
  const main = onDashboard() && document.querySelector("main");
  main ? main.before(notice) : document.body.append(notice);
}

/** Called with each frame of a screen whose progress is the browser's to keep. @param {string} lang @param {Port} port */
export function warnThrough(lang, port) {
  screen = { lang, port };
  draw();
}

export function installUnstored() {
  screen = undefined;
  document.addEventListener("cardlib:refusal", draw);
}
