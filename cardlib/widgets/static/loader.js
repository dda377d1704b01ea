// The only code that each widget carries. It fetches the modules from the kernel once a page.

/** @import { Assets, Message, Model } from "./types.js" */
/** @typedef {typeof import("./app.js")} App */

const page = /** @type {Record<string, Promise<App> | undefined>} */ (/** @type {unknown} */ (globalThis));
const SHARED = "cardlib-__STAMP__";

/** @param {Assets} assets */
async function install(assets) {
  /** @type {Record<string, string>} */
  const urls = {};
  // A module loaded from a blob has no folder, so its relative imports become the other blobs' addresses.
  /** @type {(name: string) => string} */
  const locate = (name) => {
    if (!urls[name]) {
      const source = assets.modules[name].replace(
        /^(import [^;]*from )"\.\/([\w.]+)";$/gm,
        (_, start, other) => `${start}"${locate(other)}";`,
      );
      urls[name] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }
    return urls[name];
  };
  /** @type {App} */
  const app = await import(locate("app.js"));
  app.install(assets, (modules, name) => {
    Object.assign(assets.modules, modules);
    return import(locate(name));
  });
  return app;
}

/** @type {(model: Model) => Promise<App>} */
const fetchApp = (model) =>
  new Promise((resolve) => {
    /** @param {Message} message */
    const listener = (message) => {
      if (message.kind !== "assets") return;
      model.off("msg:custom", listener);
      page[SHARED] ??= install(message);
      resolve(page[SHARED]);
    };
    model.on("msg:custom", listener);
    model.send({ key: "assets" });
  });

/** Resolves once the element takes up room, so that steps on hidden tabs cost nothing. @param {HTMLElement} el */
const displayed = (el) =>
  new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      if (!el.clientWidth) return;
      observer.disconnect();
      resolve(undefined);
    });
    observer.observe(el);
  });

export default {
  /** @param {{model: Model, el: HTMLElement}} context */
  render({ model, el }) {
    el.style.cssText = "display:block;width:100%;min-height:1px";
    const mounted = displayed(el).then(async () => (await (page[SHARED] ?? fetchApp(model))).mount(model, el));
    return () => mounted.then((unmount) => unmount());
  },
};
