// Which screen draws which kind of frame. Each is a module whose `open(surface)` returns a Screen: see host.js.

/** @import { Frame } from "./frames.js" */
/** @import { Screen, Surface } from "./host.js" */
import * as home from "./home/home.js";
import * as practice from "./practice/practice.js";
import * as table from "./table/table.js";
import "./shared/settling.js"; // for the rare screens: only the file that import() names can be asked for again

/** @typedef {{open(surface: Surface, inner: typeof anyScreen): Screen<never>}} Module */

const RETRY_MS = 1000;

/** A path stands for a rare screen, until its first frame comes. @type {Record<Frame["kind"], Module | Promise<Module> | string>} */
const SCREENS = {
  table,
  practice,
  home,
  explore: "./explore/explore.js",
  real: "./real/real.js",
  page: "./page/page.js",
  hand: "./parts/parts.js",
  trick: "./parts/parts.js",
};

/** A browser remembers for good that an address failed, so each try has its own. @param {string} path @returns {Promise<Module>} */
async function load(path) {
  for (let tries = 0; ; tries++) {
    try {
      return await import(tries ? `${path}?${tries}` : path);
    } catch (error) {
      console.warn(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * Math.min(tries, 10)));
    }
  }
}

/** @param {Frame["kind"]} kind */
function moduleFor(kind) {
  if (typeof SCREENS[kind] === "string") SCREENS[kind] = load(SCREENS[kind]);
  return SCREENS[kind];
}

/** A screen that becomes whichever its frame calls for, and for no frame none. @param {Surface} surface @returns {Required<Screen<Frame | null>>} */
export function anyScreen(surface) {
  /** @type {{kind: string, screen: Screen<never>, closer: AbortController} | undefined} */
  let open;
  surface.signal.addEventListener("abort", () => open?.closer.abort());

  return {
    async show(frame) {
      const module = await (frame && moduleFor(frame.kind));
      if (surface.signal.aborted) return;
      if (open?.kind !== frame?.kind) {
        open?.closer.abort();
        open = undefined;
      }
      if (!frame || !module) return surface.stage.replaceChildren();
      const closer = new AbortController();
      open ??= { kind: frame.kind, closer, screen: module.open({ ...surface, signal: closer.signal }, anyScreen) };
      await open.screen.show(/** @type {never} */ (frame));
    },
    forget: () => open?.screen.forget?.(),
    extras: () => open?.screen.extras?.(),
  };
}
