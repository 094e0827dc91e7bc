// The Journal tab: what became of each command.

import { delivery } from "../desk/deliver.js";
import { button, dialog, h, hint, later, note } from "../desk/dom.js";
import { hasWords, lang, moment, say } from "../desk/words.js";
import { questions, remember, sentCommands } from "./outbox.js";
import { openSealed } from "./site.js";

const MOST_SHOWN = 30;
const LONGEST_SUMMARY = 200;

/** @typedef {{serial: number, act: string, sent?: SentCommand, held?: MasterData["commands"][number]}} Line */

/** Those that the site lists and those that this browser sent, newest first. @param {MasterDesk} desk @returns {Line[]} */
function lines(desk) {
  /** @type {Map<number, Line>} */
  const found = new Map(sentCommands(desk).map((sent) => [sent.serial, { ...sent, sent }]));
  for (const held of desk.data.commands) found.set(held.serial, { ...found.get(held.serial), ...held, held });
  return [...found.values()].sort((one, other) => other.serial - one.serial).slice(0, MOST_SHOWN);
}

/** @param {MasterDesk} desk @param {string} path */
async function answer(desk, path) {
  /** @type {CommandOutcome} */
  const { verdict, problems, told } = await openSealed(desk.key, path);
  const tone = /** @type {const} */ ({ done: "good", previewed: "info", refused: "error" })[verdict];
  const sentences = [...problems, ...told].map((both) => h("p", { class: "desk-prose" }, both[lang]));
  return note(tone, h("b", { "data-verdict": verdict }, say(`master.journal.${verdict}`)), sentences);
}

/** The same line is sent again, so it cannot be carried out twice. @param {MasterDesk} desk @param {SentCommand} sent */
function notArrived(desk, sent) {
  function again() {
    const routes = delivery(desk.campaign, { parcel: sent.parcel, subject: "master" }, (route, accepted) => {
      remember(desk, sent.serial, { ...sent, route });
      if (accepted) box.close();
    });
    const box = dialog(
      say("master.journal.again"),
      say("close"),
      hint(say("master.journal.again_help")),
      routes,
    );
  }
  const forget = () => confirm(say("master.journal.forget_sure")) && remember(desk, sent.serial);
  return [
    note("warning", say(`master.journal.${sent.route === "live" ? "sent_live" : "sent"}`)),
    h(
      "div",
      { class: "desk-actions is-small" },
      button(say("master.journal.again"), again),
      button(say("master.journal.forget"), forget),
    ),
  ];
}

/** @param {MasterDesk} desk @param {Line} line */
function entry(desk, { serial, act, sent, held }) {
  const [name, outcome] = [`master.act.${act}.name`, held?.outcome];
  const says =
    sent && sent.says.length > LONGEST_SUMMARY ? `${sent.says.slice(0, LONGEST_SUMMARY)}…` : sent?.says;
  const waiting = held ? note("info", say("master.journal.held")) : sent && notArrived(desk, sent);
  const resume = questions.get(serial);
  return h(
    "article",
    { class: "desk-card", "data-command": act },
    h("h3", {}, hasWords(name) ? say(name) : act),
    hint(
      [moment(serial), (held ?? sent)?.preview && say("master.journal.question")].filter(Boolean).join(" · "),
    ),
    hint(says),
    outcome ? later(() => answer(desk, outcome)) : waiting,
    resume && button(say("master.journal.resume"), resume),
  );
}

/** @param {MasterDesk} desk */
export function journalTab(desk) {
  const all = lines(desk);
  return all.length ? all.map((line) => entry(desk, line)) : note("info", say("master.journal.none"));
}

/** The newest that this browser has sent since the desk was opened. @param {MasterDesk} desk @param {number} since */
export function latestCommand(desk, since) {
  const line = lines(desk).find(({ sent }) => sent);
  return line && line.serial >= since && h("div", { id: "latest", role: "status" }, entry(desk, line));
}
