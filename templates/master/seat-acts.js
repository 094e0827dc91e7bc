// Acts that decide who plays: cards, the start, latecomers and bots.

import { h, labelled } from "../desk/dom.js";
import { lang, Refusal, say } from "../desk/words.js";
import { cardChoice, choice, flag, playerChoice, textBox } from "./controls.js";
import { isOnItsWay } from "./outbox.js";
import { isRunning } from "./story-acts.js";

const LONGEST_NAME = 60;

/** @param {Sight} desk */
const isEnrolling = (desk) => desk.campaign.phase === "enrolling";
/** @param {Sight} desk */
const hasRoom = (desk) => isRunning(desk) && !desk.campaign.step?.review && desk.report?.free_places?.length;
/** The bot that stands in for the master. @param {Sight} desk @param {boolean} isMine */
const deputy = (desk, isMine) => (isMine ? desk.report?.tempers[0].id : "");

/** @param {"approve" | "refuse"} id @param {Act["isOpen"]} isOpen @returns {Act} */
function verdict(id, isOpen) {
  return {
    id,
    isOpen,
    form(desk, given) {
      const which = cardChoice(desk, id, given.card);
      function propose() {
        const { card, name, about } = which.read();
        return { command: { name: id }, card, about, says: [say(`master.act.${id}.says`, { name })] };
      }
      return { controls: !given.card && which.control, propose };
    },
  };
}

export const approve = verdict("approve", isEnrolling);
export const refuse = verdict("refuse", () => true);

/** Those who will have a seat once all that was sent is done. @param {MasterDesk} desk */
export function roster(desk) {
  const approved = desk.data.applicants.filter((card) => isOnItsWay(desk, card.age, "approve"));
  return [...desk.data.enrolled, ...approved].filter((card) => !isOnItsWay(desk, card.age, "refuse"));
}

/** A spreadsheet may have saved it in the Windows encoding, and Notepad in UTF-16. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

/** @param {HTMLInputElement} input */
async function textsIn(input) {
  const files = [...(input.files ?? [])];
  return Object.fromEntries(await Promise.all(files.map(async (file) => [file.name, await textOf(file)])));
}

/** @type {Act} */
export const start = {
  id: "start",
  isOpen: isEnrolling,
  form(desk) {
    const [position, earlier] = ["position", "earlier"].map((id) =>
      h("input", { id, type: "file", multiple: true }),
    );
    const moving = h(
      "details",
      {},
      h("summary", {}, say("master.act.start.moving")),
      labelled(say("master.act.start.position"), position, say("master.act.start.position_help")),
      labelled(say("master.act.start.earlier"), earlier),
    );
    async function propose() {
      const [players, least] = [roster(desk), desk.data.least_seats];
      if (players.length < least) throw new Refusal("master_too_few", { least });
      const files = [...(position.files ?? [])].map((file) => file.name).join(", ");
      const luggage = files ? { position: await textsIn(position), earlier: await textsIn(earlier) } : {};
      const names = players.map((card) => card.name).join(", ");
      return {
        command: { name: "start", players: players.map((card) => card.id), ...luggage },
        says: [
          say("master.act.start.says", { names }),
          ...(files ? [say("master.act.start.from", { files })] : []),
        ],
      };
    }
    return { controls: moving, propose };
  },
};

/** @param {Sight} desk */
function landChoice(desk) {
  const land = choice("land", "master.field.land", desk.report?.free_places ?? [], {
    none: "master.field.any_land",
  });
  const says = () => {
    const chosen = land.chosen();
    return chosen ? say("master.act.join.land", { land: chosen.name[lang] }) : say("master.act.join.no_land");
  };
  return { control: land.control, read: () => land.chosen()?.id ?? "", says };
}

/** @type {Act} */
export const join = {
  id: "join",
  reason: "optional",
  isOpen: hasRoom,
  form(desk, given) {
    const [which, land, mine] = [
      cardChoice(desk, "join", given.card),
      landChoice(desk),
      flag("mine", "master.field.mine"),
    ];
    function propose() {
      const { card, name, about } = which.read();
      return {
        command: { name: "join", land: land.read(), master_deputy: deputy(desk, mine.read()) },
        card,
        about,
        says: [
          say("master.act.join.says", { name }),
          land.says(),
          ...(mine.read() ? [say("master.mine")] : []),
        ],
      };
    }
    return { controls: [which.control, land.control, mine.control], propose };
  },
};

/** @param {Sight} desk */
function temperChoice({ report }) {
  return choice("temper", "master.field.temper", report?.tempers ?? [], { value: report?.tempers[0].id });
}

/** @type {Act} */
export const joinBot = {
  id: "join-bot",
  reason: "optional",
  isOpen: hasRoom,
  form(desk) {
    const name = textBox("join-bot-name", "master.field.name", { most: LONGEST_NAME });
    const [temper, land] = [temperChoice(desk), landChoice(desk)];
    const propose = () => ({
      command: {
        name: "join-bot",
        newcomer: name.read().normalize(),
        temper: temper.read().id,
        land: land.read(),
      },
      says: [
        say("master.act.join-bot.says", { name: name.read(), temper: temper.read().name[lang] }),
        land.says(),
      ],
    });
    return { controls: [name.control, temper.control, land.control], propose };
  },
};

/** @param {"seat" | "key"} id @param {Act["isOpen"]} isOpen @returns {Act} */
function handOver(id, isOpen) {
  return {
    id,
    reason: "needed",
    isOpen,
    form(desk, given) {
      const [whose, which] = [playerChoice(desk, given.player), cardChoice(desk, id, given.card)];
      const mine = flag("mine", "master.field.mine");
      function propose() {
        const [player, { card, name, about }] = [whose.read(), which.read()];
        const played = id === "seat" ? { master_deputy: deputy(desk, mine.read()) } : {};
        return {
          command: { name: id, player: player.id, ...played },
          card,
          about,
          says: [
            say(`master.act.${id}.says`, { seat: player.name[lang], name }),
            say("master.new_holder"),
            ...(mine.read() ? [say("master.mine")] : []),
          ],
        };
      }
      return { controls: [whose.control, which.control, id === "seat" && mine.control], propose };
    },
  };
}

export const seat = handOver("seat", isRunning);
export const key = handOver("key", (desk) => !isEnrolling(desk) && !desk.data.revealed);

/** @type {Act} */
export const bot = {
  id: "bot",
  reason: "needed",
  isOpen: isRunning,
  form(desk, given) {
    const [whose, temper] = [playerChoice(desk, given.player), temperChoice(desk)];
    const propose = () => ({
      command: { name: "bot", player: whose.read().id, temper: temper.read().id },
      says: [say("master.act.bot.says", { name: whose.read().name[lang], temper: temper.read().name[lang] })],
    });
    return { controls: [whose.control, temper.control], propose };
  },
};
