// From clicks, keys and form changes to the keys that the kernel offered; and keeping the focus somewhere useful.

/** @import { Act } from "../host.js" */
import { within } from "./dom.js";

const DOUBLE_TAP_MS = 300;

/** Whether a key that is pressed now is meant for this screen. @param {HTMLElement} root */
export function hasKeyboard(root) {
  const active = document.activeElement;
  return root.clientWidth > 0 && (active?.contains(root) || root.contains(active));
}

/** @param {HTMLElement} root @param {Act} act */
export function listen(root, act) {
  let lastTap = { time: -Infinity, x: 0, y: 0 };
  let touching = false;

  /** The second half of a double click, which would land on whatever the first half uncovered. @param {MouseEvent} event */
  function isRepeat(event) {
    if (!touching) return event.detail > 0 && event.detail % 2 === 0;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    if (time - lastTap.time < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < 24) return true;
    lastTap = { time, x, y };
    return false;
  }

  root.addEventListener("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
  });

  root.addEventListener("click", (event) => {
    const pressed = within(event, "button");
    if (!pressed || pressed.ariaDisabled === "true") return;
    const typing = pressed.closest('[data-style="typing"]'); // where two quick taps on 2 mean 22
    if (isRepeat(event) && !typing) return;
    if (pressed.dataset.key) act(pressed.dataset.key);
    if (pressed.dataset.furigana) {
      const shown = !document.documentElement.classList.toggle("no-furigana");
      for (const each of document.querySelectorAll("[data-furigana]")) each.ariaPressed = String(shown);
    }
    if (pressed.dataset.onward) root.dispatchEvent(new CustomEvent("cardlib:onward", { bubbles: true }));
  });

  root.addEventListener("input", async ({ target }) => {
    const key = target instanceof HTMLElement && target.dataset.key;
    if (!key) return;
    if (target instanceof HTMLSelectElement) return act(key, target.selectedIndex);
    if (!(target instanceof HTMLInputElement)) return;
    if (target.type !== "file") return act(key, target.type === "checkbox" ? Number(target.checked) : target.value);
    const file = target.files?.[0];
    if (!file) return;
    if (file.size > Number(target.dataset.limit)) act(key, "too-large");
    else act(key, "", [await file.arrayBuffer()]);
    target.value = "";
  });

  root.addEventListener("keydown", (event) => {
    touching = false;
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    const held = within(event, ".ck-held");
    const next = {
      ArrowLeft: held?.previousElementSibling,
      ArrowRight: held?.nextElementSibling,
      Home: held?.parentElement?.firstElementChild,
      End: held?.parentElement?.lastElementChild,
    }[event.key];
    if (next instanceof HTMLElement) {
      event.preventDefault();
      next.focus();
    }
  });
}

/**
 * Make a change to the page. If it takes away the focused control, or puts a question while the focus is on the
 * felt, move the focus to what is to be done next.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepingFocus(root, change) {
  const focused = document.activeElement;
  const onFelt = focused?.closest(".ck-felt");
  const urgent =
    "[data-onward], .ck-cover button, .ck-tray button:not([data-dim]), .ck-actions [data-key=next], .ck-result button";
  const asked = root.querySelector(urgent);
  const inside = root.contains(focused);
  change();
  if (!inside) return;
  const asking = root.querySelector(urgent);
  const lost = !focused?.isConnected || document.activeElement !== focused;
  if (!lost && !(onFelt && asking && asking !== asked)) return;
  const choices = [
    ".ck-tools .ck-primary",
    ".ck-held:not([data-dim])",
    ".ck-places[data-key]",
    "button.ck-slot",
    ".ck-actions button",
    ".ck-pad",
    ".ck-tools button",
  ];
  const next =
    asking ?? (focused?.isConnected ? focused : choices.map((each) => root.querySelector(each)).find(Boolean));
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
