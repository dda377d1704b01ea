// What a host and the screens give each other. This file holds only types, and is never loaded.

/** @import { Frame } from "./frames.js" */
/**
 * @typedef {{kind: "assets", modules: Record<string, string>, css: string, defs: string, back: string,
 *   faces: Record<string, string>, words: Record<string, Record<string, string>>}} Assets
 * @typedef {((Frame & Extra) | Assets | {kind: "pong"} | {kind: "fault", lang: string}) & {screen?: string}} Message
 *
 * @typedef {object} Port What a host gives the screens.
 * @property {(message: object, buffers?: ArrayBuffer[]) => void} send
 * @property {(problem: "fault") => void} [alarm] If the page has an alarm of its own, the screens raise none.
 *
 * @typedef {{extra?: {modules: Record<string, string>, css: string}, serial?: number}} Extra What a host adds to a frame.
 * @typedef {(modules: Record<string, string>, name: string) => Promise<unknown>} Load Adds modules, and imports one.
 */

export {};
