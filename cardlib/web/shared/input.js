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

  /** On a small screen the tools are behind a button. @param {boolean} open */
  function showMenu(open) {
    const opener = /** @type {HTMLElement | null} */ (root.querySelector("[data-menu]"));
    if (!open && document.activeElement?.closest(".ck-more") && opener?.offsetWidth) opener.focus();
    root.toggleAttribute("data-menu-open", open);
  }
  root.addEventListener("click", (event) => {
    if (within(event, ".ck-more .ck-field")) return;
    showMenu(Boolean(within(event, "[data-menu]")) && !root.hasAttribute("data-menu-open"));
  });
  root.addEventListener("change", () => showMenu(false));

  root.addEventListener("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
  });

  root.addEventListener("click", (event) => {
    const pressed = within(event, "button");
    if (!pressed || pressed.ariaDisabled === "true") return;
    const typing = pressed.closest('[data-style="typing"]'); // where two quick taps on 2 mean 22
    if (isRepeat(event) && !typing) return;
    const key = pressed.dataset.key ?? pressed.dataset.does;
    if (key) act(key);
    if (pressed.dataset.furigana) {
      const shown = !document.documentElement.classList.toggle("no-furigana");
      for (const each of document.querySelectorAll("[data-furigana]")) each.ariaPressed = String(shown);
      document.dispatchEvent(new Event("cardlib:furigana"));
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
    if (event.key === "Escape") showMenu(false);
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

/** What must be answered before anything else. */
const URGENT = [
  "[data-onward]",
  ".ck-main :is([data-key=next], [data-key=finish], [data-key=try-again], [data-key=again])",
  ".ck-cover button",
  ".ck-tray button:not([data-dim])",
  ".ck-actions [data-key=next]",
];
const LIKELY = [
  ".ck-over button",
  ".ck-held:not([data-dim])",
  ".ck-places[data-key]",
  "button.ck-slot",
  ".ck-actions button",
  ".ck-pad",
  ".ck-main button",
  ".ck-tools button",
  ".ck-talk",
];

/** @param {Element | null} element @returns {element is HTMLElement} */
const usable = (element) =>
  element instanceof HTMLElement && element.offsetWidth > 0 && getComputedStyle(element).visibility === "visible";

/**
 * Make a change to the page. If it takes away the focused control, or asks for an answer while the focus is on the
 * felt or on a button that has been switched off, move the focus to what is to be done next.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepingFocus(root, change) {
  /** @param {string[]} selectors */
  const first = (selectors) =>
    selectors.flatMap((each) => [...root.querySelectorAll(`${each}:not([aria-disabled])`)]).find(usable);
  const focused = document.activeElement;
  if (!root.contains(focused)) return change();
  const [onFelt, asked] = [focused?.closest(".ck-felt"), first(URGENT)];
  change();
  const asking = first(URGENT);
  const lost = !usable(focused) || document.activeElement !== focused;
  if (!lost && !(asking && (focused.ariaDisabled || (onFelt && asking !== asked)))) return;
  (asking ?? (usable(focused) ? focused : first(LIKELY)))?.focus({ preventScroll: true });
}
