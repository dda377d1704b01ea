// Loads the modules that the kernel sent as text. It imports nothing, so that a host can load it first by itself.

/** @import { Assets } from "../host.js" */

/** @param {Assets} assets @returns {Promise<typeof import("../link.js")>} */
export async function install(assets) {
  /** @type {Record<string, string>} */
  const urls = {};
  // A module loaded from a blob has no folder, so its relative imports become the other blobs' addresses.
  /** @type {(name: string) => string} */
  const locate = (name) => {
    if (!urls[name]) {
      const source = assets.modules[name].replace(
        /^(import [^;]*from )"(\.[\w./]+)";$/gm,
        (_, start, other) => `${start}"${locate(new URL(other, `file:///${name}`).pathname.slice(1))}";`,
      );
      urls[name] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }
    return urls[name];
  };
  const link = await import(locate("link.js"));
  /** @type {typeof import("../app.js")} */
  const app = await import(locate("app.js"));
  app.install(assets, (modules, name) => {
    Object.assign(assets.modules, modules);
    return import(locate(name));
  });
  return link;
}
