// The shapes of what the kernel sends. This file holds only types, and is never loaded.

/**
 * @typedef {[text: string, bold: boolean, reading: string, term?: string][]} Spans
 * @typedef {Record<string, {word: Spans, other: Spans, means: Spans}>} Glossary
 * @typedef {{id: string, label: Spans, text: Spans, ruling: Spans | null}} Rule
 * @typedef {{text: Spans, rule: Rule | null}} Line
 * @typedef {{key: string, label: Spans, name?: string, primary?: boolean, pressed?: boolean, disabled?: boolean,
 *   dim?: boolean, limit?: number}} Button
 * @typedef {{key: string, label: Spans, choices: string[], chosen: number, help?: Spans}} Field
 *
 * @typedef {{card: string | null, name: string}} Card
 * @typedef {number | string | null} Anchor A seat, or a zone's id.
 * @typedef {Card & {key: string | null, led: string | null, tag: string | null, mark: string, suspense: boolean,
 *   source: Anchor,
 *   target: Anchor}} Face
 * @typedef {Card & {key: string, dim: boolean, picked: boolean, flag: string}} HandCard
 * @typedef {{seat: number, name: string, active: boolean, count: number, countName: string, notes: string[],
 *   role: string | null, says: string | null, slots: Slot[],
 *   played: Face[], shown: Card[], hand: Card[] | null}} Seat
 * @typedef {{id: string, key: string | null, label: Spans, cards: Face[], stacked: boolean,
 *   suit: "" | {suit: string, name: string}}} Zone
 * @typedef {{label: string, ordered: boolean, chips: {key: string | null, text: string, state: string}[]}} Strip
 * @typedef {{label: Spans, value: number, goal: number}} Meter
 * @typedef {{key: string | null, number: number, anchor: string, name: string, face: Face}} Slot
 * @typedef {{key: string | null, size: number, left: number, name: string}} Ring
 * @typedef {{name: string, text: string, loses: boolean, came: boolean}} Slap
 * @typedef {{seat: number, label: string, code: string, keyName: string, corner?: number}} Pad
 * @typedef {{label: Spans, lines: {name: string, values: number[]}[]}} Chart
 * @typedef {{badges: Spans[], seats: Seat[], zones: Zone[], hand: HandCard[], handName: string, actions: Button[],
 *   drawnFrom: string | null, plays: boolean, picking: boolean, turning: number, meters: Meter[], strips: Strip[],
 *   roster: boolean, handless: boolean, banner: Spans | null, ring: Ring | null, slaps: Slap[],
 *   chart: Chart | null, pads?: Pad[], cover?: Button, sheet?: Sheet}} Felt
 *
 * @typedef {{name: string, working: Spans, points: string, total: string, won: boolean}} SheetRow
 * @typedef {{kind: "sheet", title: Spans, deals: {title: Spans, rows: SheetRow[]}[], match: boolean, heads: Spans[],
 *   winner: Spans, empty: Spans, overview: {title: Spans, numbers: number[], rows: string[][]} | null}} Sheet
 * @typedef {{kind: "log", title: Spans, lines: Line[]}} Log
 * @typedef {{kind: "recap", title: Spans, plays: {name: string, face: Face, why: Line | null}[]}} Recap
 * @typedef {{kind: "settings", title: Spans,
 *   groups: {title: Spans, note: Spans, fields: Field[], buttons: Button[]}[]}} Settings
 * @typedef {{kind: "study", title: Spans, lines: Line[], bars: Meter[], cards: (Card | null)[]}} Study
 * @typedef {{kind: "findings", title: Spans, progress: Meter | null, notes: Spans[], mistakes: Button[]}} Findings
 * @typedef {{kind: "seating", title: Spans, note: Spans, fields: Field[], outcome: Spans, buttons: Button[]}} Seating
 * @typedef {Sheet | Log | Recap | Study | Settings | Findings | Seating} Panel
 * @typedef {{lines: Spans[], warns: boolean, buttons: Button[]}} Notice
 * @typedef {{buttons: Button[], slider: {key: string, value: number, most: number}, place: string, field: Field}} Bar
 *
 * @typedef {{kind: "table", lang: string, token: string, prompt: Spans, felt: Felt, tone: string, lines: Line[],
 *   tools: Button[], panel: Panel | null, tick: number | null, heading?: {title: Spans, text: Spans} | null,
 *   done?: {game: string, step: string} | null, onward?: Spans | null,
 *   glossary: Glossary | null, chosen?: object, race?: number | null, steady?: boolean, bar?: Bar, notice?: Notice | null,
 *   hinted?: string | null, download?: {name: string, text: string} | null}} TableFrame
 * @typedef {{id: string, href: string, title: Spans, aliases: Spans | null, summary: Spans, picture: string[],
 *   facts: Spans[], family: string, steps: string[], notice?: Spans | null}} Game
 * @typedef {{kind: "home", lang: string, token: string, fields: Field[], count: Spans, progress: string,
 *   paths: boolean, marks: Record<string, string>, games: Game[],
 *   search: {key: string, label: Spans, example: string, limit: number}}} HomeFrame
 * @typedef {TableFrame & {progress: Spans | null, story: Spans[], choices: (Button & {mark?: string})[],
 *   verdict: Spans | null, missed: Line | null, next: Button | null}} Question
 * @typedef {{title: Spans, tally: Spans | null, help: Spans, buttons: Button[], onward: Spans | null,
 *   groups: {id: string, title: Spans, rules: Button[]}[]}} Report
 * @typedef {{kind: "practice", lang: string, token: string, table: Question | null, picker: Field | null,
 *   report: Report | null, keep: Record<string, number> | null, done: string | null,
 *   notice: Notice | null}} PracticeFrame
 * @typedef {{value: number, label: Spans}} Level
 * @typedef {{title: Spans, across: Spans, average: Spans, band: Spans, alt: string, most: number, reach: number,
 *   points: [count: number, mean: number, low: number, high: number][], line: Level, exact: Level | null}} Settling
 * @typedef {{side: string | null, book: string | null, answer: Spans, why: Spans, lines: Spans[],
 *   exact: Spans | null}} Verdict
 * @typedef {{source: Spans, question: Spans, how: Spans, steps: Spans[], predictions: Button[], runs: Button[],
 *   tools: Button[], status: Spans, chart: Settling, reading: Spans | null, verdict: Verdict | null,
 *   notes: Spans[]}} Inquiry
 * @typedef {{kind: "explore", lang: string, token: string, topics: Button[], inquiry: Inquiry | null, empty?: Spans,
 *   easy?: boolean, tick: number | null}} ExploreFrame
 * @typedef {{block: "text", text: Spans, style: string} | (Button & {block: "button"}) | (Field & {block: "field"})
 *   | {block: "link", label: Spans, href: string, download: boolean} | {block: "chart", chart: Settling}
 *   | {block: "qr", size: number, path: string, name: string} | {block: "bars", bars: (Meter & {note: Spans})[]}
 *   | {block: "table", heads: Spans[], rows: Block[][]} | {block: "fold", label: Spans, parts: Block[]}
 *   | {block: "group", id: string, style: string, parts: Block[]}} Block
 * @typedef {{kind: "page", lang: string, token: string, head: Block[], foot: Block[], layout?: string, name?: string,
 *   inner: TableFrame | PracticeFrame | null, keys?: Record<string, string>, live?: boolean,
 *   leave?: string}} PageFrame
 * @typedef {TableFrame | HomeFrame | PracticeFrame | ExploreFrame | PageFrame} Frame
 */

export {};
