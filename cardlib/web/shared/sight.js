// Timers that run only while somebody can see what they are for.

/**
 * A timer that stops when its element is out of sight (on another tab, scrolled away or under a dialog), and starts
 * again from the beginning when it is back.
 * @param {HTMLElement} root
 * @param {string} [selector] The part that must be in sight, if not just any of `root`.
 */
export function sightTimer(root, selector) {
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
    if (clipped || document.hidden || document.querySelector("dialog.ck[open]")) return false;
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
  const events = ["visibilitychange", "cardlib:dialog"];
  for (const event of events) document.addEventListener(event, check);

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
    close() {
      cancel();
      crossings.disconnect();
      for (const event of events) document.removeEventListener(event, check);
    },
  };
}
