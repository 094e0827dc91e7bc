// What the map maker reads: mapmaker/maker.json (pages/map_form.py) and the engine (pages/maps/maker.py).

type MapForm =
  | { type: "record"; fields: MapField[] }
  | { type: "list"; item: MapForm }
  | { type: "mapping"; key: MapForm; item: MapForm }
  | { type: "choice"; options: { id: string; label: Both }[] }
  | { type: "number"; whole: boolean; least: number | null; most: number | null }
  /** A place's id; with no tables, of any place. */
  | { type: "place"; tables: string[] }
  | { type: "flag" | "text" | "point" | "other" };

interface MapField {
  key: string;
  label: Both;
  required: boolean;
  form: MapForm;
}

interface MapPicture {
  /** An address on the site, or a data URL for a picture that the campaign does not have yet. */
  source: string;
  /** Height over width. */
  tall: number;
  /** As map.yaml names it. */
  file: string;
}

interface MakerFacts {
  form: MapForm;
  /** The map's keys that hold regions. */
  tables: Record<string, { kind: "land" | "sea" | "wild"; clockwise: boolean; usual: Values }>;
  hexes: {
    key: string;
    terrains: { symbol: string; id: string; label: Both }[];
    none: string;
    widest: number;
  } | null;
  map: Values;
  rules: Value;
  picture: MapPicture | null;
  players: [number, number];
  generates: boolean;
  megapixels: number;
}

/** What the browser keeps. */
interface MapDraft {
  format: 1;
  /** Regions stand at percents of the sheet. */
  map: Values;
  picture: MapPicture | null;
  /** The campaign's map when this draft was begun, as JSON. */
  base: string;
  /** The command that awaits an answer, and the map in it as JSON. */
  sent?: { serial: number; map: string };
}

/** A region, or something that stands on a hex. */
interface MapPlace {
  id: string;
  table: string;
  record: Values;
}

interface MapRemark {
  /** "" for the whole map. */
  place: string;
  text: string;
}

interface MapVerdict {
  faults: MapRemark[];
  warnings: MapRemark[];
  /** The numbers of players that can begin. */
  seats: number[];
}

interface SheetView {
  width: number;
  chosen: string;
  faulty: string[];
  /** `at` is in percents of the sheet. */
  tapped(id: string, at?: number[]): void;
  /** A mouse was dragged over a hex. */
  brushed(id: string): void;
}
