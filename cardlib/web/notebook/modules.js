// The front end from the text of its files, as a notebook's kernel sends them and a class's server does in one piece.
// This imports nothing, so that a host can load it first by itself.

/** @import { Files } from "../host.js" */

/** @param {Files} files @returns {Promise<typeof import("../link.js")>} */
export async function install(files) {
  /** @type {Record<string, string>} */
  const urls = {};
  // A module loaded from a blob has no folder, so each relative path in it becomes another blob's address.
  /** @type {(name: string) => string} */
  const locate = (name) => {
    if (!urls[name]) {
      const beside = (/** @type {string} */ path) => new URL(path, `file:///${name}`).pathname.slice(1);
      const source = files[name].replace(/"(\.\.?\/[\w./-]+\.js)"/g, (_, path) => `"${locate(beside(path))}"`);
      urls[name] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }
    return urls[name];
  };
  const link = await import(locate("link.js"));
  document.head.append(Object.assign(document.createElement("style"), { textContent: files["style.css"] }));
  link.install(JSON.parse(files["kit.json"]));
  return link;
}
