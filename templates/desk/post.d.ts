// The shapes of letters between rounds and of the hall. sss_pages/pages/desk_post.py writes the files.

interface Campaign {
  /** Null while enrolling. The counts are everyone's. */
  post: { index: string; letters: number; speeches: number } | null;
}

type PostKind = "letter" | "speech";

interface PostIndex {
  /** Bundles of `PostedLetter` and of `Speech`, oldest first. */
  letters: string[];
  hall: string[];
  /** By player, a file of the envelopes that counted, by entry. */
  orders: Record<string, string>;
  /** Of the entries that played a step. */
  times: Record<string, string>;
  /** By sender, each key and the entry from which it held. */
  keys: Record<string, { entry: number; age: string; sign: string }[]>;
  bots: string[];
  per_day: Record<PostKind, number>;
  /** How many each player has sent on the day that ends at `tomorrow`. */
  today: Record<PostKind, Record<string, number>>;
  tomorrow: string;
}

interface PostedLetter {
  kind: string;
  campaign: string;
  sender: string;
  serial: number;
  time: string;
  entry: number;
  signature: string;
  body: string;
}

/** Another player's data: nothing but `kind` has been checked. */
type Attachment = { kind: string } & Record<string, unknown>;

/** What is typed for a letter or a speech. */
interface Writing {
  /** Empty for a speech. */
  to: string[];
  text: string;
  attachment?: Attachment;
  reply_to?: string;
  /** The id of the letter that it repeats for a reader with a new key. */
  repeats?: string;
}

interface OpenedLetter extends Writing {
  /** "" until it is sent. */
  id: string;
  from: string;
  time: string;
  /** The entry whose keys it was sealed to. */
  entry: number;
  /** It went inside orders. Its text is empty if it was sealed to the addressee alone. */
  inOrders?: boolean;
}

interface Speech {
  id: string;
  sender: string;
  time: string;
  round: number;
  reply_to: string;
  /** Empty if the master has hidden it. */
  text: string;
}

/** Made here, and not on the site yet. */
interface Outgoing extends Writing {
  id: string;
  kind: PostKind;
  serial: number;
  entry: number;
  parcel: Parcel;
  route?: RouteId;
  /** The live host has answered that it holds it, or why it does not. */
  accepted?: boolean;
  answer?: Both;
}

/** What one browser keeps. */
interface PostMemory {
  format: 1;
  /** Ids of what has been shown. */
  read: string[];
  speechesRead: number;
  outbox: Outgoing[];
  /** By the other parties' ids; "" is the hall's. */
  drafts: Record<string, Writing>;
}

interface Conversation {
  parties: string[];
  letters: OpenedLetter[];
  unread: OpenedLetter[];
  /** The player's own letters that somebody's new key does not open, and whose. */
  lockedOut: Map<OpenedLetter, string[]>;
  /** Marks of all that calls for a look. */
  unseen: string[];
}

/** What an attachment's module is given. */
interface Talk {
  session: Session;
  works: Work[];
  desk: Desk;
  parties: string[];
  letters: OpenedLetter[];
  send(text: string, attachment?: Attachment, replyTo?: string): Promise<void>;
  redraw(): void;
}

interface AttachmentModule {
  render(attachment: Attachment, letter: OpenedLetter, talk: Talk): Child | Promise<Child>;
  compose?(talk: Talk): Promise<Attachment | null>;
}
