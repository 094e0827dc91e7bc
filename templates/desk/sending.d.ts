// The shapes of sending: routes, and what the browser keeps of keys and envelopes.

type RouteId = "live" | "telegram" | "vk" | "issue" | "pull" | "hand";

interface Route {
  id: RouteId;
  link: string;
  /** How the line gets there: inside the link, by pasting, or as an attached file. */
  carry: "link" | "paste" | "file";
}

interface Shipment {
  parcel: Parcel;
  /** An issue's title. In ASCII, which is short in a link. */
  subject: string;
  portrait?: Uint8Array<ArrayBuffer>;
  /** For a card that only the organiser can act on. */
  byHand?: boolean;
  needsApproval?: boolean;
  /** By which it has been sent already. */
  route?: RouteId;
}

/** An envelope made here. sss-pages 1.0.0 stored none of the optional fields. */
interface Sealed extends Parcel {
  serial: number;
  /** The fingerprint of its draft. */
  draft: string;
  final?: boolean;
  /** The keys that it, and its letters by addressee, were sealed to. */
  host?: string;
  keys?: Record<string, string>;
  route?: RouteId;
  /** The live host has answered that it holds it. */
  accepted?: boolean;
}

/** What the browser knows of one of the player's envelopes. */
interface Known {
  serial: number;
  signature: string;
  /** A fingerprint. */
  says: string;
  keys?: Record<string, string>;
  /** Sealed on another device, and read from the site. */
  elsewhere?: boolean;
}

type StoredWork = Pick<Work, "draft" | "sealed" | "unread"> & { known?: Known[]; says?: string };

/** A remembered key: an age file under a passphrase, or under the passkey that `passkey` names. */
interface LockedKey {
  /** Its public half; "" for one that sss-pages 1.0.0 stored. */
  age: string;
  locked: string;
  passkey?: string;
}

interface Work {
  known: Known[];
  /** The serial of an envelope that the host could not read. */
  rejected?: number;
  /** The player's wish on the Send tab. */
  final?: boolean;
  /** The unread text of `unsent`. */
  unsentText?: string;
  /** The last step's letters that were sealed to a key which has since been replaced. */
  unopened: Letter[];
}

interface Held {
  signature: string;
}

interface Entry {
  /** The serial of each envelope that it used, by player. */
  used: Record<string, number>;
}

interface Campaign {
  most_seats: number;
  /** In a blind campaign, those who hold a share of the host key. */
  shares?: string[];
  open_enrolment: boolean;
  has_master: boolean;
  /** Links to the campaign's bots; "" for none. */
  chats: Record<"telegram" | "vk", string>;
  /** Envelopes in the open slots that an amendment has made void. */
  set_aside: Pick<Held, "slot" | "player" | "serial">[];
  /** The desk on the live host, if the campaign has one; else "". */
  live_desk: string;
  /** Added by a live host that serves the site; `seat` only by `sss demo`. */
  live?: { parcels: string; seat: string | null };
  /** Added by the desk: when the site last gave this, and whether it has since failed to. */
  seen: number;
  stale?: boolean;
}
