// Timers that run only while somebody can see what they are for.

/** @import { Surface } from "../host.js" */

/**
 * A timer that stops when its element is out of sight (on another tab, scrolled away or under a panel), and starts
 * again from the beginning when it is back.
 * @param {Surface} surface
 * @param {string} [selector] The part that must be in sight, if not just any of `root`.
 */
export function sightTimer({ root, signal }, selector) {
  /** @type {{start: () => void, stop: () => void} | null} */
  let job = null;
  let running = false;
  /** @type {Element} */
  let watched = root;
  let clipped = false;
  const crossings = new IntersectionObserver((changes) => {
    clipped = !changes.at(-1)?.isIntersecting;
    check();
  });

  function inSight() {
    if (clipped || document.hidden || document.querySelector("dialog[open]")) return false;
    if (getComputedStyle(watched).visibility !== "visible") return false;
    const { top, bottom, width } = watched.getBoundingClientRect(); // the observer's news comes a paint late
    return width > 0 && bottom > 0 && top < innerHeight;
  }
  function check() {
    if (!job || running === inSight()) return;
    running = !running;
    running ? job.start() : job.stop();
  }
  function cancel() {
    if (running) job?.stop();
    [job, running] = [null, false];
  }
  for (const event of ["visibilitychange", "cardlib:dialog"]) document.addEventListener(event, check, { signal });
  signal.addEventListener("abort", () => {
    cancel();
    crossings.disconnect();
    root.removeAttribute("data-ticking");
  });

  return {
    /** @param {() => void} start @param {() => void} stop */
    set(start, stop) {
      cancel();
      job = { start, stop };
      watched = (selector && root.querySelector(selector)) || root;
      clipped = false;
      crossings.disconnect();
      crossings.observe(watched);
      check();
    },
    cancel,
  };
}

/** Returns what asks the host to go on after a delay in sight, or for null no longer to. @param {Surface} surface */
export function ticker(surface) {
  const clock = sightTimer(surface);
  let timer = 0;
  /** @param {number | null} delay */
  return (delay) => {
    if (delay === null) return clock.cancel();
    const start = () => (timer = window.setTimeout(() => surface.act("tick"), delay));
    clock.set(start, () => clearTimeout(timer));
  };
}
