// The shapes that the desk's modules share. Python's side of them is in kernel/menu.py,
// store/formats.py and pages/desk.py.

type Lang = "en" | "ru";
type Both = Record<Lang, string>;
type Child = Node | string | false | null | undefined | Child[];

type Cost = Record<string, number>;
type When = Record<string, (string | boolean)[]>;
/** Field id -> value; the field's type says which kind of value. */
// biome-ignore lint/suspicious/noExplicitAny: the menu gives these their types, at run time
type Values = Record<string, any>;
type Value = Values[string];

interface Choice {
  id: string;
  cost?: Cost;
  most?: number;
  when?: When;
}

interface Field {
  id: string;
  type: "number" | "flag" | "choice" | "counts" | "list" | "text" | "group" | "rows" | "orders";
  domain?: string;
  choices?: Choice[];
  fields?: Field[];
  least?: number;
  most?: number;
  default?: Value;
  optional?: boolean;
  cost?: Cost;
  when?: When;
  repeats?: boolean;
  multiline?: boolean;
  label?: string;
  times?: string;
}

interface OrderKind {
  id: string;
  fields?: Field[];
  section?: string;
  cost?: Cost;
  closed?: object;
  limit?: number;
  once_per?: string[];
  claims?: Record<string, string>;
  repeatable?: boolean;
}

interface Menu {
  orders?: OrderKind[];
  budgets?: Record<string, { amount: number; kind?: "soft" | "hard" | "exact"; internal?: boolean }>;
  policies?: Field[];
  starter?: Order[];
}

type Words = Record<string, Both & { also?: string[]; help?: Both }>;

/** In canonical form: `{kind: {field: value, repeat?: true, if?, else?, round?}}`. */
type Order = Record<string, Values>;

interface Letter {
  to: string;
  text?: string;
  sealed?: string;
}

/** An order file in canonical form. */
interface Draft {
  speech: string;
  orders: Order[];
  policies: Values;
  letters: Letter[];
  cancel: number[];
  to_master?: string;
}

interface Problem {
  message: string;
  warning?: boolean;
  /** A remark of the forecast that is good news. */
  good?: boolean;
  /** It is about a budget. */
  spending?: boolean;
  line?: number;
}

type Block =
  | { type: "paragraph"; text: string }
  | { type: "prose"; markdown: string }
  | { type: "table"; head: string[]; rows: string[][] }
  | { type: "section"; title: string; blocks: Block[] };

interface PrivateReport {
  format: number;
  campaign: string;
  number: number;
  player: string;
  menus: Record<string, Menu>;
  words: Words;
  repeating: Order[];
  last_orders: Order[];
  letters: { from: string; sealed: string }[];
  pages: Record<Lang, ReportPage>;
}

interface Receipt {
  format: number;
  campaign: string;
  player: string;
  orders: Both[];
  problems: (Both & { line: number; severity: string; code: string; order?: number })[];
}

interface Key {
  identity: string;
  age: string;
  sign: string;
  seed: Uint8Array;
}

interface Envelope {
  format: number;
  campaign: string;
  slot: string;
  player: string;
  serial: number;
  final: boolean;
  signature: string;
  sealed: string;
}

/** A file for the repository. */
interface Parcel {
  path: string;
  text: string;
}

/** An envelope that the repository holds; `file` and `receipt` are relative to the desk. */
interface Held {
  slot: string;
  player: string;
  serial: number;
  /** False again once an amendment has asked everyone to look at their orders. */
  final: boolean;
  file: string;
  receipt: string | null;
}

/** An entry of the record. Its reports are `<folder>/<player>.age`. */
interface Entry {
  title: Both;
  folder: string;
  players: string[];
  /** Whom its step waited for, and the slot of each whose envelope it used. */
  awaited: string[];
  answered: Record<string, string>;
}

/** `campaign.json`: everything public that the desk needs. */
interface Campaign {
  id: string;
  title: string;
  /** The number of the record's latest entry; -1 before the start. */
  entry: number;
  phase: "enrolling" | "open" | "paused" | "over";
  host: string;
  /** 1 until a campaign of the first release is upgraded; such a campaign takes no lines. */
  envelope_format: number;
  seats: Record<string, { name: string; age: string; arms?: string }>;
  step: {
    number: number;
    title: Both;
    deadline: string;
    awaiting: Record<string, string>;
    review?: boolean;
    away?: string[];
  } | null;
  /** Newest first. */
  reports: Entry[];
  envelopes: Held[];
  forge: {
    kind: "github" | "gitea";
    name: string;
    new_file: string;
    /** "" if the campaign takes no issues. */
    new_issue: string;
  } | null;
  limits: Record<
    | "orders"
    | "speech"
    | "petition"
    | "letters"
    | "letter"
    | "text"
    | "number"
    | "clauses"
    | "ahead"
    | "away",
    number
  >;
  map: { domain: string; places: Record<string, Both>; drawing?: () => Promise<SVGSVGElement> } | null;
}

interface Session {
  campaign: Campaign;
  key: Key;
  player: string;
}

/** A menu with all that is needed to put it in words. */
interface Offer {
  menu: Menu;
  words: Words;
}

/** One slot's work in progress. `sealed` is the last envelope sent from it. */
interface Work extends Offer {
  session: Session;
  report: PrivateReport;
  slot: string;
  draft: Draft;
  sealed?: Sealed;
  /** The text view's text, until it has been read into the form. */
  unread?: string;
  /** The public entry that came with the report, if that is not the site's own record: see asking.js. */
  entry?: object;
  /** What was written for a step that closed before it was sealed. */
  unsent?: Draft;
  /** Returns whether the browser kept it. */
  save(): boolean;
}

type Tab = "report" | "orders" | "send" | "received" | "letters";

/** What a tab may ask of the desk. */
interface Desk {
  go(tab: Tab): void;
  refresh(): Promise<void>;
  /** Draws again the lines above the tabs. */
  restate(): void;
}

/** A draft checked against its menu. Problems are filed under the order, letter or policy field they concern. */
interface Review {
  problems: Map<unknown, Problem[]>;
  costs: Map<Order, Cost>;
  spent: Cost;
}

/** What the form's controls share. */
interface Editor extends Offer {
  campaign: Campaign;
  /** The orders and headings that are unfolded. */
  opened: Set<unknown>;
  /** Call after a value changes. */
  changed(): void;
  /** Call instead if controls come or go. `focus` is the id of the one that takes the focus. */
  redraw(focus?: string): void;
  /** Runs now and after each change, until the next redraw. */
  live(update: (review: Review) => void): void;
}

/** One field of one order, as a control sees it. `scope` has the values that its `when` may name. */
interface Control {
  editor: Editor;
  field: Field;
  id: string;
  label: string;
  value: Value;
  scope: Values;
  set(value: Value): void;
}
