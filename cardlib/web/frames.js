// Written by `python -m cardlib.publish.jsdoc` from cardlib/screens/frames/. It is never loaded.

/**
 * @typedef {{card: string | null, name: string, key: string | null, led: string | null, tag: string | null, mark:
 *   string, cited: boolean, suspense: boolean, source: number | string | null, target: number | string | null}} Face
 * @typedef {{card: string | null, name: string, key: string, dim: boolean, picked: boolean, flag: string}} HandCard
 * @typedef {Array<Span>} Spans
 * @typedef {{lang: string, token: string, ours?: Choice}} Stamp
 * @typedef {{lang: string, token: string, ours?: Choice, kind: "hand", name: string, label: string, hand:
 *   Array<HandCard>, disabled: boolean, notes: Array<Spans>}} HandFrame
 * @typedef {{name: string, played: Array<Face>}} Turn
 * @typedef {{lang: string, token: string, ours?: Choice, kind: "trick", name: string, turns: Array<Turn>}} TrickFrame
 * @typedef {{name?: string, primary?: boolean, pressed?: boolean, disabled?: boolean, dim?: boolean, mark?: string,
 *   limit?: number, key: string, label: Spans}} Button
 * @typedef {{value: number, label: Spans}} Level
 * @typedef {{title: Spans, across: Spans, average: Spans, band: Spans, alt: string, most: number, reach: number,
 *   points: Array<[number, number, number, number]>, line: Level, exact: Level | null}} Settling
 * @typedef {{side: string | null, book: string | null, answer: Spans, why: Spans, lines: Array<Spans>, exact: Spans |
 *   null}} Conclusion
 * @typedef {{source: Spans, question: Spans, how: Spans, steps: Array<Spans>, predictions: Array<Button>, runs:
 *   Array<Button>, tools: Array<Button>, status: Spans, chart: Settling, reading: Spans | null, verdict: Conclusion |
 *   null, notes: Array<Spans>}} Inquiry
 * @typedef {{lang: string, token: string, ours?: Choice, kind: "explore", topics: Array<Button>, inquiry: Inquiry |
 *   null, empty: Spans | null, easy: boolean, tick: number | null}} ExploreFrame
 * @typedef {{label: Spans, value: number, goal: number}} Meter
 * @typedef {{card: string | null, name: string}} Card
 * @typedef {{key: string | null, number: number, anchor: string, name: string, face: Face}} Slot
 * @typedef {{seat: number, name: string, active: boolean, says: string | null, notes: Array<string>}} Chair
 * @typedef {{seat: number, name: string, active: boolean, says: string | null, notes: Array<string>, count: number,
 *   countName: string, role: string | null, played: Array<Face>, shown: Array<Card>, slots: Array<Slot>, hand:
 *   Array<Card> | null}} Seat
 * @typedef {{suit: string, name: string}} NamedSuit
 * @typedef {{id: string, key: string | null, label: Spans, cards: Array<Face>, stacked: boolean, suit: NamedSuit |
 *   null}} Zone
 * @typedef {{key: string | null, text: string, cards: Array<string>, state: string}} Chip
 * @typedef {{label: string, ordered: boolean, chips: Array<Chip>}} Strip
 * @typedef {{key: string | null, size: number, left: number, name: string}} Ring
 * @typedef {{name: string, text: string, loses: boolean, came: boolean}} Slap
 * @typedef {{seat: number, label: string, code: string, keyName: string, corner?: number}} Pad
 * @typedef {{name: string, values: Array<number>}} Series
 * @typedef {{label: Spans, lines: Array<Series>}} Chart
 * @typedef {{name: string, working: Spans, points: string, total: string, won: boolean}} SheetRow
 * @typedef {{title: Spans, rows: Array<SheetRow>}} SheetDeal
 * @typedef {{title: Spans, numbers: Array<number>, rows: Readings}} Overview
 * @typedef {{kind: "sheet", title: Spans, deals: Array<SheetDeal>, overview: Overview | null, match: boolean, heads:
 *   Array<Spans>, winner: Spans, empty: Spans}} Sheet
 * @typedef {{pads?: Array<Pad>, cover?: Button | null, sheet?: Sheet | null}} FeltExtras
 * @typedef {{pads?: Array<Pad>, cover?: Button | null, sheet?: Sheet | null, badges: Array<Spans>, meters:
 *   Array<Meter>, strips: Array<Strip>, seats: Array<Seat>, throng: Array<Chair>, zones: Array<Zone>, turning: number,
 *   hand: Array<HandCard>, handName: string, picking: boolean, actions: Array<Button>, plays: boolean, roster: boolean,
 *   handless: boolean, banner: Spans | null, ring: Ring | null, slaps: Array<Slap>, chart: Chart | null, drawnFrom:
 *   string | null}} Felt
 * @typedef {{game: string, options: Record<string, boolean | number | string>, shown: Record<string, Shown>, stamp:
 *   string, made: boolean}} Choice
 * @typedef {{name: string, text: string}} Download
 * @typedef {{done: Array<number>, name: string}} Marks
 * @typedef {{label: Spans, learnt: boolean}} Badge
 * @typedef {{id: string, href: string, title: Spans, aliases: Spans | null, summary: Spans, drawing: string | null,
 *   tint: string, picture: Array<string>, facts: Array<Spans>, stars: Marks | null, badge: Badge | null, notice: Spans
 *   | null}} Tile
 * @typedef {{href: string, drawing: string | null, tint: string, title: Spans, place: Array<Spans>, steps: Marks |
 *   null, label: Spans}} CarryOn
 * @typedef {{key: string, label: string, limit: number}} Search
 * @typedef {{id: string, label: Spans, buttons: Array<Button>}} Chooser
 * @typedef {{query: string, players: number, kind: string}} Choices
 * @typedef {{done: Record<string, Array<string>>, due: Record<string, number>, places: Record<string, string>, ours:
 *   Array<Choice>, switches: Record<string, boolean>, last: string | null}} Brought
 * @typedef {{title: Spans, help: Spans, buttons: Array<Button>, said: Array<Spans>, warns: boolean, swap: Button |
 *   null, download: Download | null, brought: Brought | null}} Transfer
 * @typedef {{lang: string, token: string, ours?: Choice, kind: "home", recall: string, choices: Choices, carry_on:
 *   CarryOn | null, search: Search, choosers: Array<Chooser>, count: Spans | null, clear: Button | null, games:
 *   Array<Tile>, transfer: Transfer}} HomeFrame
 * @typedef {{key: string, label: Spans, choices: Array<string>, chosen: number, help: Spans | null}} Field
 * @typedef {{lang: string, token: string, ours?: Choice, kind: "practice", table: Question | null, picker: Field |
 *   null, report: Report | null, keep: Record<string, number> | null, done: string | null, notice: Notice | null}}
 *   PracticeFrame
 * @typedef {{lang: string, token: string, ours?: Choice, kind: "real", easy: boolean, glossary: Glossary | null, tabs:
 *   Array<Button>, rules: Spans, notice: Notice | null, shown: View}} RealFrame
 * @typedef {{lang: string, token: string, ours?: Choice, glossary: Glossary | null, easy: boolean, prompt: Spans, felt:
 *   Felt, tone: Tone, verdict: Spans | null, running: boolean, lines: Array<Line>, tools: Array<Button>, heading?:
 *   Heading | null, done?: Done | null, onward?: Spans | null, finale?: Finale | null, bar?: Bar, notice?: Notice |
 *   null, hinted?: string | null, download?: Download | null, steady?: boolean, shared?: boolean, kind: "table", panel:
 *   Sheet | Log | Recap | Study | Settings | Seating | Findings | null, tick: number | null, race: number | null}}
 *   TableFrame
 * @typedef {"" | "title" | "big" | "code" | "help" | "warning" | "refusal" | "alert"} TextStyle
 * @typedef {"row" | "card" | "columns" | "stack" | "split" | "bar" | "steps" | "tabs" | "dots" | "keys" | "typing" |
 *   "question" | "stages" | "entry" | "tiles" | "form"} GroupStyle
 * @typedef {{block: "text", text: Spans, style: TextStyle}} TextBlock
 * @typedef {{name?: string, primary?: boolean, pressed?: boolean, disabled?: boolean, dim?: boolean, mark?: string,
 *   limit?: number, key: string, label: Spans, block: "button"}} ButtonBlock
 * @typedef {{key: string, label: Spans, choices: Array<string>, chosen: number, help: Spans | null, block: "field"}}
 *   FieldBlock
 * @typedef {{block: "link", label: Spans, href: string, download: boolean}} LinkBlock
 * @typedef {{block: "entry", key: string, label: Spans, limit: number}} EntryBlock
 * @typedef {{block: "copy", text: string, label: Spans}} CopyBlock
 * @typedef {{block: "chart", chart: Settling}} ChartBlock
 * @typedef {{block: "qr", size: number, path: string, name: string}} QrBlock
 * @typedef {{label: Spans, value: number, goal: number, note: Spans}} NotedMeter
 * @typedef {{block: "bars", bars: Array<NotedMeter>}} BarsBlock
 * @typedef {{block: "table", heads: Array<Spans>, rows: Array<Array<Block>>}} TableBlock
 * @typedef {{block: "fold", label: Spans, parts: Array<Block>}} FoldBlock
 * @typedef {{block: "popup", id: string, label: Spans, parts: Array<Block>}} PopupBlock
 * @typedef {{block: "group", id: string, style: GroupStyle, parts: Array<Block>}} GroupBlock
 * @typedef {ButtonBlock | FieldBlock | LinkBlock | EntryBlock | CopyBlock} Control
 * @typedef {TextBlock | ButtonBlock | FieldBlock | LinkBlock | EntryBlock | CopyBlock | ChartBlock | QrBlock |
 *   BarsBlock | TableBlock | FoldBlock | PopupBlock | GroupBlock} Block
 * @typedef {TableFrame | PracticeFrame | RealFrame} Inner
 * @typedef {{layout?: "large" | "desk" | "form", keys?: Record<string, string>, leave?: string, download?: Download}}
 *   PageExtras
 * @typedef {{lang: string, token: string, ours?: Choice, layout?: "large" | "desk" | "form", keys?: Record<string,
 *   string>, leave?: string, download?: Download, kind: "page", head: Array<Block>, inner: TableFrame | PracticeFrame |
 *   RealFrame | null, foot: Array<Block>, live: boolean}} PageFrame
 * @typedef {[string, boolean, string, string]} Span
 * @typedef {Array<Array<string>>} Readings
 * @typedef {{title: Readings, steps: Array<string>}} Outline
 * @typedef {{rules: Array<string>, line: Readings, chapters: Array<Outline> | null}} Shown
 * @typedef {{id: string, label: Spans, text: Spans, ruling: Spans | null}} Rule
 * @typedef {{text: Spans, rule: Rule | null}} Line
 * @typedef {{name?: string, primary?: boolean, pressed?: boolean, disabled?: boolean, dim?: boolean, mark?: string,
 *   limit?: number}} ButtonState
 * @typedef {{lines: Array<Spans>, warns: boolean, buttons: Array<Button>}} Notice
 * @typedef {{glossary: Glossary | null, easy: boolean, prompt: Spans, felt: Felt, tone: Tone, verdict: Spans | null,
 *   running: boolean, lines: Array<Line>, tools: Array<Button>}} TableCore
 * @typedef {{title: Spans}} Titled
 * @typedef {{glossary: Glossary | null, easy: boolean, prompt: Spans, felt: Felt, tone: Tone, verdict: Spans | null,
 *   running: boolean, lines: Array<Line>, tools: Array<Button>, progress: Spans | null, story: Array<Spans>, choices:
 *   Array<Button>, missed: Line | null, next: Button | null}} Question
 * @typedef {{title: Spans, id: string, rules: Array<Button>}} Standing
 * @typedef {{title: Spans, tally: Spans | null, help: Spans, groups: Array<Standing>, buttons: Array<Button>, onward:
 *   Spans | null}} Report
 * @typedef {Record<string, Term>} Glossary
 * @typedef {"plain" | "wrong" | "right" | "hint"} Tone
 * @typedef {{key: string, label: Spans, cards: Array<Face>, active: boolean, room: boolean}} Row
 * @typedef {{card: string | null, name: string, key: string, dim: boolean}} CardKey
 * @typedef {{cards: Array<CardKey>, buttons: Array<Button>, digits: boolean, joker: CardKey | null, back: Button,
 *   clear: Button, ok: Button}} Keypad
 * @typedef {{view: "asking", topics: Array<Button>, facts: Array<Button>, rows: Array<Row>, strip: Strip | null,
 *   prompt: Spans | null, tone: Tone, lines: Array<Line>, keypad: Keypad | null, buttons: Array<Button>}} Asking
 * @typedef {{label: Spans, buttons: Array<Button>, menu: Field | null}} Picker
 * @typedef {{label: Spans, cards: Array<Face>, count: string | null, ring: number}} Heaped
 * @typedef {{top: Face | null, count: number, name: string, tags: Array<Spans>, across: number}} Dealt
 * @typedef {{view: "laying", pickers: Array<Picker>, pack: Array<Heaped>, seats: Array<Dealt>, middle: Array<Heaped>,
 *   steps: Array<Spans>}} Laying
 * @typedef {{key: string, name: string, hint: string, most: number}} NameBox
 * @typedef {{name: string, total: string, points: Array<string>, ahead: boolean}} Tally
 * @typedef {{title: Spans, said: Spans, working: Array<Spans>, correct: Button | null}} PadLine
 * @typedef {{view: "scores", pickers: Array<Picker>, names: Array<NameBox>, said: Array<Spans>, warns: boolean, heads:
 *   Array<Spans>, tallies: Array<Tally>, lines: Array<PadLine>, buttons: Array<Button>}} Scores
 * @typedef {{name: Spans | null, cards: Array<Card>, text: Spans | null}} CardEntry
 * @typedef {{title: Spans, entries: Array<CardEntry>, ordered: boolean}} CardSection
 * @typedef {{view: "card", pickers: Array<Picker>, title: Spans, sections: Array<CardSection>, print: Spans}} TableCard
 * @typedef {Asking | Laying | Scores | TableCard} View
 * @typedef {{key: string, token?: string, value?: unknown, device?: string | null, language?: string, mastery?:
 *   unknown, kept?: unknown, visit?: string, ours?: unknown, address?: string}} Request
 * @typedef {{title: Spans, kind: "log", lines: Array<Line>}} Log
 * @typedef {{name: string, face: Face, why: Line | null}} Replayed
 * @typedef {{title: Spans, kind: "recap", plays: Array<Replayed>}} Recap
 * @typedef {{title: Spans, kind: "study", lines: Array<Line>, bars: Array<Meter>, cards: Array<Card | null>}} Study
 * @typedef {{title: Spans, note: Spans, fields: Array<Field>, buttons: Array<Button>}} Fieldset
 * @typedef {{title: Spans, kind: "settings", groups: Array<Fieldset>}} Settings
 * @typedef {{title: Spans, note: Spans, fields: Array<Field>, buttons: Array<Button>, kind: "seating", outcome: Spans}}
 *   Seating
 * @typedef {{title: Spans, kind: "findings", progress: Meter | null, notes: Array<Spans>, mistakes: Array<Button>}}
 *   Findings
 * @typedef {Sheet | Log | Recap | Study | Settings | Seating | Findings} Panel
 * @typedef {{key: string, value: number, most: number}} Slider
 * @typedef {{buttons: Array<Button>, slider: Slider, place: string, field: Field}} Bar
 * @typedef {{word: Spans, other: Spans, means: Spans}} Term
 * @typedef {{title: Spans, text: Spans, more: Spans | null}} Heading
 * @typedef {{title: Spans, can: Spans, next: Spans}} Finale
 * @typedef {{game: string, step: string}} Done
 * @typedef {{heading?: Heading | null, done?: Done | null, onward?: Spans | null, finale?: Finale | null, bar?: Bar,
 *   notice?: Notice | null, hinted?: string | null, download?: Download | null, steady?: boolean, shared?: boolean}}
 *   TableExtras
 * @typedef {TableFrame | HomeFrame | PracticeFrame | ExploreFrame | RealFrame | PageFrame | HandFrame | TrickFrame}
 *   Frame
 * @typedef {{name: string, text: string, kind: "file"}} File
 * @typedef {{kind: "fault", lang: string}} Fault
 */

export {};
