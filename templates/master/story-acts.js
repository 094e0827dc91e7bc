// Acts that tell the story: posts, secrets, rolls and events.

import { h } from "../desk/dom.js";
import { lang, Refusal, say } from "../desk/words.js";
import { choice, flag, playerChoice, textBox } from "./controls.js";

const LONGEST_TELLING = 10_000;
const DICE = /^(\d{0,3})[dдк](\d{1,4})([-+]\d{1,4})?$/;

/** @param {Sight} desk */
export const isRunning = (desk) => desk.campaign.step;

/** @type {Act} */
export const tell = {
  id: "tell",
  isOpen: ({ campaign, data }) => campaign.phase !== "enrolling" && !data.revealed,
  form() {
    const words = textBox("tell-text", "master.field.text", { most: LONGEST_TELLING, rows: 8 });
    const propose = () => ({
      command: { name: "tell", text: words.read() },
      says: [say("master.act.tell.says", { text: words.read() })],
      post: { opening: say("master.act.tell.says", { text: "" }), markdown: words.read() },
    });
    return { controls: words.control, propose };
  },
};

/** @type {Act} */
export const secret = {
  id: "secret",
  isOpen: isRunning,
  form(desk, given) {
    const to = playerChoice(desk, given.player);
    const words = textBox(`secret-${given.player ?? "text"}`, "master.field.text", {
      most: LONGEST_TELLING,
      rows: 6,
    });
    function propose() {
      const [{ id, name }, text] = [to.read(), words.read()];
      const says = [
        say("master.act.secret.says", { name: name[lang], text }),
        say("master.act.secret.public"),
      ];
      const post = { opening: say("master.act.secret.says", { name: name[lang], text: "" }), markdown: text };
      return { command: { name: "secret", player: id, text }, says, post, about: id };
    }
    const petition = given.petition && h("p", { class: "desk-prose desk-note is-info" }, given.petition);
    return { controls: [petition, to.control, words.control], propose };
  },
};

/** @type {Act} */
export const roll = {
  id: "roll",
  reason: "optional",
  isOpen: isRunning,
  form() {
    const typed = textBox("roll-dice", "master.field.dice", { most: 30, value: "2d6" });
    function propose() {
      const dice = typed.read().toLowerCase().replace(/\s/g, "").replace(/[−–—]/, "-");
      const [, count, sides] = dice.match(DICE) ?? [];
      const fits =
        Number(count || 1) >= 1 && Number(count) <= 100 && Number(sides) >= 2 && Number(sides) <= 1000;
      if (!fits) throw new Refusal("master_dice");
      return { command: { name: "roll", dice }, says: [say("master.act.roll.says", { dice })] };
    }
    return { controls: typed.control, propose };
  },
};

/** @type {Act} */
export const event = {
  id: "event",
  reason: "optional",
  isOpen: (desk) => isRunning(desk) && desk.report?.coming_event,
  form(desk) {
    const events = desk.report?.events ?? [];
    const [which, publicly] = [
      choice("event", "master.field.event", events),
      flag("publicly", "master.field.publicly"),
    ];
    /** @returns {Proposal} */
    function propose() {
      const [{ id, name }, coming] = [which.read(), desk.report?.coming_event];
      const before = events.find((each) => each.id === coming?.id)?.name[lang] ?? "?";
      const round = coming?.round ?? 0;
      return {
        command: { name: "event", event: id, publicly: publicly.read() },
        says: [
          say("master.act.event.says", { round, event: name[lang] }),
          say(publicly.read() ? "master.act.event.open" : "master.act.event.closed"),
        ],
        rows: [[say("master.field.event"), before, name[lang]]],
      };
    }
    return { controls: [which.control, publicly.control], propose };
  },
};
