// Acts upon the clock and the record: playing, waiting, taking back, correcting and ending.

import { checkbox, h, labelled } from "../desk/dom.js";
import { lang, moment, Refusal, say } from "../desk/words.js";
import { flag, playerChoice, seatNamed, textBox } from "./controls.js";
import { isRunning } from "./story-acts.js";

const DAY = 24 * 60 * 60 * 1000;

/** The awaited people who are not away, and from whom the site shows no orders. @param {Sight} desk */
export function silent({ campaign, data }) {
  return Object.entries(campaign.step?.awaiting ?? {})
    .filter(([id]) => !data.seats[id].bot || data.seats[id].by_master)
    .filter(([id]) => !campaign.step?.away?.includes(id))
    .filter(([id, slot]) => !campaign.envelopes.some((held) => held.player === id && held.slot === slot))
    .map(([id]) => id);
}

/**
 * An act that asks for nothing but perhaps a reason.
 * @param {string} id @param {Act["isOpen"]} isOpen @param {Act["reason"]} reason
 * @param {(desk: Sight) => Partial<Proposal>} more
 * @returns {Act}
 */
function plain(id, isOpen, reason, more = () => ({})) {
  /** @param {Sight} desk */
  function propose(desk) {
    const step = desk.report?.reopen?.step[lang] ?? "";
    const { says = [], ...rest } = more(desk);
    return { command: { name: id }, says: [say(`master.act.${id}.says`, { step }), ...says], ...rest };
  }
  return { id, reason, isOpen, form: (desk) => ({ controls: null, propose: () => propose(desk) }) };
}

export const pause = plain("pause", (desk) => desk.campaign.phase === "open", "needed");
export const resume = plain("resume", (desk) => desk.campaign.phase === "paused", "needed");
export const replay = plain("replay", (desk) => desk.report?.replay && !desk.data.revealed, "needed");
export const reveal = plain(
  "reveal",
  (desk) => desk.campaign.phase === "over" && !desk.data.revealed,
  undefined,
);
export const rules = plain(
  "rules",
  (desk) => isRunning(desk) && desk.data.edited_rules,
  "needed",
  (desk) => ({ command: { name: "rules", written: desk.data.edited_rules } }),
);
export const reopen = plain(
  "reopen",
  (desk) => desk.report?.reopen && !desk.data.revealed,
  "optional",
  ({ campaign, report }) => ({
    says: [
      ...(report?.reopen?.undone ? [say("master.act.reopen.undone", { count: report.reopen.undone })] : []),
      say("master.act.reopen.learnt"),
    ],
    rows: [[say("master.change.step"), campaign.step?.title[lang] ?? "—", report?.reopen?.step[lang] ?? ""]],
  }),
);

/** @type {Act} */
export const play = {
  id: "play",
  isOpen: (desk) => desk.campaign.phase === "open",
  form(desk) {
    const outage = flag("outage", "master.act.play.outage");
    const isClosed = desk.campaign.step?.review;
    function propose() {
      const names = silent(desk).map((id) => desk.campaign.seats[id].name);
      const says = [say("master.act.play.says", { step: desk.campaign.step?.title[lang] ?? "" })];
      if (names.length) says.push(say("master.act.play.silent", { names: names.join(", ") }));
      if (!isClosed) says.push(say("master.act.play.review"));
      return { command: { name: "play", outage: outage.read() }, says };
    }
    return { controls: !isClosed && silent(desk).length > 0 && outage.control, propose };
  },
};

/** @type {Act} */
export const deadline = {
  id: "deadline",
  reason: "needed",
  isOpen: isRunning,
  form(desk) {
    const present = () => desk.campaign.step?.deadline ?? "";
    const later = new Date(Math.max(Date.now(), Date.parse(present())) + DAY);
    const value = new Date(later.getTime() - later.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
    const when = h("input", { id: "when", type: "datetime-local", value });
    /** @returns {Proposal} */
    function propose() {
      const time = new Date(when.value).getTime();
      if (!(time > Date.now() && time < Date.now() + 366 * DAY)) throw new Refusal("master_deadline");
      return {
        command: { name: "deadline", to: `${new Date(time).toISOString().slice(0, 19)}Z` },
        says: [say("master.act.deadline.says", { time: moment(time) })],
        rows: [[say("master.change.deadline"), moment(present()), moment(time)]],
      };
    }
    return { controls: labelled(say("master.field.when"), when, say("master.field.when_help")), propose };
  },
};

/** @type {Act} */
export const setAside = {
  id: "set-aside",
  reason: "needed",
  isOpen: isRunning,
  form(desk) {
    const whose = playerChoice(desk);
    const propose = () => ({
      command: { name: "set-aside", player: whose.read().id },
      says: [say("master.act.set-aside.says", { name: whose.read().name[lang] })],
    });
    return { controls: whose.control, propose };
  },
};

/** @type {Act} */
export const correct = {
  id: "correct",
  reason: "needed",
  isOpen: (desk) => isRunning(desk) && !desk.data.master?.blind,
  form() {
    const line = textBox("correct-line", "master.field.correction", {
      most: 200,
      help: "master.field.correction_help",
    });
    function propose() {
      const [, path, sign, value] = line.read().match(/^([\w.@-]*\w) ?([-+]?)= ?(.+)$/) ?? [];
      if (!path || value.startsWith("+") || (sign && !/^\d{1,9}$/.test(value)))
        throw new Refusal("master_correction");
      const change = sign ? { additions: { [path]: Number(sign + value) } } : { changes: { [path]: value } };
      return {
        command: { name: "correct", ...change },
        says: [say("master.act.correct.says", { line: line.read() })],
      };
    }
    return { controls: line.control, propose };
  },
};

/** @type {Act} */
export const end = {
  id: "end",
  reason: "needed",
  isOpen: isRunning,
  form(desk) {
    /** @type {Set<Named>} */
    const winners = new Set();
    const boxes = Object.keys(desk.campaign.seats).map((id) => {
      const seat = seatNamed(desk, id);
      return checkbox(`winner-${id}`, seat.name[lang], false, (on) =>
        on ? winners.add(seat) : winners.delete(seat),
      );
    });
    function propose() {
      const names = [...winners].map((seat) => seat.name[lang]).join(", ");
      return {
        command: { name: "end", winners: [...winners].map((seat) => seat.id) },
        says: [say(names ? "master.act.end.says" : "master.act.end.no_winner", { names })],
      };
    }
    return { controls: h("fieldset", {}, h("legend", {}, say("master.field.winners")), boxes), propose };
  },
};
