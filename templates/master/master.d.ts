// What the master's desk reads: desk/master.json (pages/master_data.py) and the master's report (record/private.py).

interface Applicant {
  id: string;
  name: string;
  login: string;
  age: string;
  card: string;
}

interface MasterData {
  master: { age: string; sign: string; blind: boolean } | null;
  entry: number;
  after: string;
  applicants: Applicant[];
  enrolled: Applicant[];
  least_seats: number;
  seats: Record<string, { bot: string; by_master: boolean; misses: number }>;
  report: string | null;
  /** map.yaml and rules.yaml, if they differ from those in force. */
  edited_rules: unknown;
  revealed: boolean;
  /** Newest first. */
  commands: { serial: number; act: string; preview: boolean; outcome: string | null }[];
}

interface Named {
  id: string;
  name: Both;
}

interface Asset extends Named {
  placed: boolean;
  public: boolean;
  /** By place, or under ""; null where the master may not know. */
  held: Record<string, number> | null;
}

interface Petition {
  player: string;
  slot: string;
  step: Both;
  text: string;
  answer: string;
}

interface MasterReport {
  format: number;
  campaign: string;
  petitions: Petition[];
  houses: Record<string, { name: Both; places: Named[]; assets: Asset[] }>;
  tempers: Named[];
  free_places: Named[] | null;
  events: Named[];
  coming_event: { round: number; id: string } | null;
  reopen: { step: Both; undone: number } | null;
  replay: boolean;
}

interface CommandOutcome {
  verdict: "done" | "previewed" | "refused";
  problems: Both[];
  told: Both[];
}

/** The campaign as one build of the site shows it to the master. */
interface Sight {
  campaign: Campaign;
  data: MasterData;
  /** Null before the start. */
  report: MasterReport | null;
}

interface MasterDesk extends Sight {
  key: Key;
  /** Fetches the campaign again, and redraws if it has changed. */
  refresh(): Promise<void>;
  redraw(): void;
}

/** What a filled-in form asks for, and what that will do. */
interface Proposal {
  command: { name: string } & Record<string, unknown>;
  card?: string;
  attached?: Uint8Array[];
  /** Sentences. The first also stands for the command in the journal. */
  says: string[];
  /** Stands for the first sentence in the preview: its opening words, and the text as players will see it. */
  post?: { opening: string; markdown: string };
  /** What changes, from what, to what. */
  rows?: [string, string, string][];
  /** Lets a screen show that this is on its way: a card's key, a player's id. */
  about?: string;
}

interface ActForm {
  controls: Child;
  propose(): Proposal | Promise<Proposal>;
}

interface Act {
  /** Worded by `master.act.<id>`. */
  id: string;
  /** Whether the chronicle must be given a reason, or may be. An act with neither has no entry of its own. */
  reason?: "needed" | "optional";
  isOpen(desk: Sight): unknown;
  /** `given` fills in some controls. */
  form(desk: MasterDesk, given: Record<string, string>): ActForm;
}

/** A command that has left this browser. */
interface SentCommand {
  serial: number;
  act: string;
  says: string;
  about: string;
  preview: boolean;
  parcel: Parcel;
  route: RouteId;
}
