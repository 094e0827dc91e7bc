// assets/gallery.json, which pages/gallery.py writes.

type Sitting = { campaign: Campaign; key: Key; player: string };

type Heraldry = {
  tinctures: string[];
  metals: string[];
  /** A shape, and the height and scale of the charge beside it. */
  divisions: [string, number, number][];
  charges: string[];
};

type Sitter = { subject: string; name: Both; address: string };

type Gallery = {
  limits: { bytes: number; per_day: number };
  heraldry: Heraldry;
  /** A blazon is a field, a metal, a division and a charge, by number. */
  houses: Record<string, { arms: string; blazon: number[]; sitters: Sitter[] }>;
  shown: { id: string; sender: string; subject: string; address: string }[];
};
