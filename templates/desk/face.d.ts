// What a report shows. Python's side is in kernel/views.py and record/private.py.

type Tone = "good" | "bad" | "mixed" | "plain";

interface Mark {
  place: string;
  text: string;
  icon?: string;
  count?: number;
}

/** Reports of sss-pages 1.0.0 have only `text` and `details`. */
interface Happening {
  text: string;
  markdown?: string;
  details?: Block[];
  summary?: Block[];
  tone?: Tone;
  routine?: boolean;
  players?: string[];
  outcome?: string;
  verdict?: string;
}

interface Fate {
  order: string;
  status: string;
  verdict: string;
  note: string;
  tone?: Tone;
}

interface Stock {
  id: string;
  icon: string;
  text: string;
  amount: number;
}

interface Alert {
  text: string;
  urgent?: boolean;
  answers: Order[];
}

interface Piece {
  place: string;
  text: string;
  given: Values;
  orders: string[];
  reach: Record<string, string[]>;
  approach?: Record<string, Order>;
}

interface ReportPage {
  title: string;
  notes: string[];
  fates: Fate[];
  news: Happening[];
  blocks: Block[];
  marks: Mark[];
  notices?: string[];
  happened?: Happening[];
  stocks?: Stock[];
  stocks_before?: Stock[];
  alerts?: Alert[];
  pieces?: Piece[];
  aims?: Record<string, { field: string; arrow: string; moves?: boolean }>;
}

/** What the map and the first screen need to know of a game, real or practice. */
type Setting = Pick<Campaign, "seats" | "map">;

/** A place as the drawn map tells of it. */
interface Spot {
  id: string;
  x: number;
  y: number;
  name: string;
  owner: string;
  about: string;
  /** What everyone sees standing there. */
  marks: string[];
}

interface Board {
  /** Never shown itself: each view takes a copy. */
  drawing: SVGSVGElement;
  spots: Map<string, Spot>;
  isTiled: boolean;
}

/** A draft that orders can be added to from outside its form. */
interface Ordering extends Offer {
  orders: Order[];
  /** Call after `orders` has changed. */
  changed(): void;
  /** Brings the player to the form. */
  openForm(): void;
}

/** One player's view of the map. */
interface Scene {
  campaign: Setting;
  player: string;
  page: ReportPage;
  ordering?: Ordering;
}

interface Arrow {
  from: string;
  to: string;
  kind: string;
}

/** An order that can be given at a place. `first` must be given before it. */
interface Option {
  order: Order;
  piece?: Piece;
  first?: Order;
}

interface Entry {
  /** The players for whom it came after their last visit. */
  unread?: string[];
}

interface Editor {
  /** With these, the form shows the map. */
  page?: ReportPage;
  player?: string;
  /** The kind of the order whose controls are being drawn, and the orders before it. */
  kind?: string;
  earlier?: Order[];
}
