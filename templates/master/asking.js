// One act, from its form through its preview to the route that carries it.

import { makeCommand } from "../desk/command.js";
import { delivery } from "../desk/deliver.js";
import { attempt, button, dialog, fill, form, h, hint, note, outlet, prose } from "../desk/dom.js";
import { Refusal, say } from "../desk/words.js";
import { forgetTyped, textBox } from "./controls.js";
import { nextSerial, questions, remember, unanswered } from "./outbox.js";

const LONGEST_REASON = 500;

/** What would make a command stale, or a preview untrue. @param {Sight} sight */
function stageOf({ campaign: { phase, step } }) {
  return JSON.stringify([phase === "enrolling", step?.number, step?.review]);
}

/** @param {Proposal} proposal */
function preview({ says, post, rows = [] }) {
  const head = ["what", "before", "after"].map((key) =>
    h("th", { scope: "col" }, say(`master.change.${key}`)),
  );
  const body = rows.map(([what, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, what),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return [
    post && [h("p", {}, post.opening), prose(post.markdown)],
    says.slice(post ? 1 : 0).map((sentence) => h("p", { class: "desk-prose" }, sentence)),
    rows.length > 0 &&
      h("table", { class: "master-changes" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)),
  ];
}

/**
 * The buttons that send a command. With `asks`, the host only says what it would do.
 * @param {MasterDesk} desk @param {Proposal} proposal @param {boolean} asks
 * @param {(serial: number) => void} gone
 */
async function sending(desk, proposal, asks, gone) {
  const { campaign, data, key } = desk;
  const { command, card, attached, about = "" } = proposal;
  const serial = nextSerial(desk);
  const address = { campaign: campaign.id, host: campaign.host, after: data.after, serial };
  const parcel = await makeCommand(key, address, { command, card, attached, preview: asks });
  return delivery(campaign, { parcel, subject: "master" }, (route, accepted) => {
    const says = proposal.says[0];
    gone(serial);
    remember(desk, serial, { serial, act: command.name, says, about, preview: asks, parcel, route });
    if (accepted) showLatest();
  });
}

/** The answer will come at the top of the page, which dialogs and scrolling would hide. */
function showLatest() {
  for (const box of document.querySelectorAll("dialog")) box.close();
  scrollTo(0, 0);
}

/** @param {MasterDesk} desk @param {Act} act @param {Record<string, string>} given */
export function ask(desk, act, given = {}) {
  const { controls, propose } = act.form(desk, given);
  const reason = textBox(`${act.id}-reason`, `master.reason.${act.reason ?? "needed"}`, {
    most: LONGEST_REASON,
    optional: act.reason !== "needed",
    help: "master.reason.help",
  });
  const help = hint(say(`master.act.${act.id}.help`));
  const asking = h("div", {}, help, form(look, say("master.look"), controls, act.reason && reason.control));
  const shown = h("div", { tabindex: -1 });
  const open = () => dialog(say(`master.act.${act.id}.name`), say("close"), asking, shown);
  let box = open();
  let stage = stageOf(desk);

  async function look() {
    await desk.refresh();
    if (!act.isOpen(desk)) throw new Refusal("master_act_closed");
    if (stage !== stageOf(desk)) {
      stage = stageOf(desk);
      throw new Refusal("master_moved_on");
    }
    const proposal = await propose();
    if (act.reason) proposal.command.reason = reason.read();
    if (proposal.command.reason) proposal.says.push(say("master.reason.told", { reason: reason.read() }));
    const waiting = unanswered(desk).filter((sent) => !sent.preview);
    const isRepeat = waiting.some((sent) => sent.says === proposal.says[0]);
    const change = button(say("master.change.back"), back);
    const exact = act.reason && exactly(proposal);
    fill(
      shown,
      h("h3", {}, say("master.will_do")),
      preview(proposal),
      isRepeat && note("warning", say("master.sent_already")),
      !isRepeat && waiting.length > 0 && proposal.rows && hint(say("master.before_waiting")),
      await sending(desk, proposal, false, () => {
        forgetTyped(act.id);
        change.remove();
        if (exact) exact.remove();
      }),
      exact,
      h("p", {}, change),
    );
    asking.hidden = true;
    shown.focus({ preventScroll: true });
    box.scrollTo(0, 0);
  }

  /** Only the host can apply a command to the hidden state. @param {Proposal} proposal */
  function exactly(proposal) {
    const where = outlet();
    async function offer() {
      fill(
        shown,
        hint(say("master.exact_help")),
        await sending(desk, proposal, true, (serial) => questions.set(serial, resume)),
      );
      shown.append(h("p", {}, button(say("master.change.back"), back)));
    }
    return h(
      "div",
      { class: "desk-actions is-small" },
      button(say("master.exact"), () => attempt(where, offer)),
      where,
    );
  }

  function resume() {
    box = open();
    back();
  }

  function back() {
    fill(shown);
    asking.hidden = false;
    asking.querySelector("button")?.focus();
  }

  if (!controls && !act.reason) asking.querySelector("form")?.requestSubmit();
}

/** @param {MasterDesk} desk @param {Act} act @param {Record<string, string>} given @param {string} [label] */
export function actButton(desk, act, given = {}, label = say(`master.act.${act.id}.name`)) {
  return act.isOpen(desk) ? button(label, () => ask(desk, act, given), { "data-act": act.id }) : null;
}
