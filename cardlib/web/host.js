// What a host, a place on the page and a screen give each other. This file holds only types, and is never loaded.

/** @import { Fault, File, Frame, Request } from "./frames.js" */
/**
 * @typedef {Record<string, string>} Files The front end's text by path, as a kernel sends it.
 * @typedef {{defs: string, back: string, faces: Record<string, string>,
 *   words: Record<string, Record<string, string>>}} Kit The contents of kit.json.
 * @typedef {(Frame | {kind: "assets", files: Files} | {kind: "pong"} | File | Fault)
 *   & {screen?: string}} Message
 *
 * @typedef {object} Port What a host gives a place.
 * @property {(message: Request & {screen?: string}, buffers?: ArrayBuffer[]) => void} send
 * @property {(problem: "fault") => void} [alarm] If the page has an alarm of its own, the places raise none.
 *
 * @typedef {(key: string, value?: string | number | object, buffers?: ArrayBuffer[]) => void} Act
 *
 * @typedef {object} Surface What a place gives a screen.
 * @property {HTMLElement} root
 * @property {HTMLElement} stage Where to draw.
 * @property {HTMLElement} live The live region.
 * @property {Element[]} prose The page's own words for this place, which a table takes in beside its felt.
 * @property {Act} act Press a key that the frame offers.
 * @property {() => number} sinceAct The milliseconds since the last press.
 * @property {Port["send"]} send For a message that is no press.
 * @property {AbortSignal} signal Aborted when the screen is to let go of its timers and listeners.
 */
/**
 * @template F
 * @typedef {object} Screen What a screen's `open(surface)` returns.
 * @property {(frame: F) => void | Promise<void>} show
 * @property {() => void} [forget] Whatever it has sent may have been lost.
 * @property {() => object | undefined} [extras] What to send with every press.
 */

export {};
