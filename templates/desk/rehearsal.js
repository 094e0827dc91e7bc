// A rehearsal: rounds played in make-believe from the live position. Nothing here is stored or sent.

import { askAbout } from "./asking.js";
import { attempt, button, fill, h, hint, labelled, later, note, outlet, select } from "./dom.js";
import { emptyDraft, fingerprint, orderFile } from "./drafts.js";
import { engineProgress } from "./engine-status.js";
import { bareForm } from "./orders.js";
import { drawStep, drawStocks } from "./report-parts.js";
import { lang, say } from "./words.js";

/**
 * @typedef {{ id: string, name: Both }} Named
 * @typedef {Offer & { rivals: Named[], conducts: Named[], notice: Both }} GuessForm
 * @typedef {{ session: object, over: boolean, steps: { title: Both, chronicle: Both[], report: PrivateReport }[] }} Played
 * @typedef {object} Round
 * @property {Work} own
 * @property {Record<string, string>} conduct By rival: a conduct's id, or `WRITTEN`.
 * @property {Record<string, Work>} written What those rivals are made to order.
 * @property {number} dice
 * @property {Played} [played]
 * @typedef {{ form: GuessForm, guesses: Work, rounds: Round[], from: string }} Rehearsal
 */

const WRITTEN = "*";
/** Guesses outlive a look at another tab. @type {WeakMap<Work, Rehearsal>} */
const rehearsals = new WeakMap();

/** @param {Work} real @param {PrivateReport} report @returns {Work} */
function pretended({ session }, report) {
  const [slot, menu] = Object.entries(report.menus)[0] ?? ["", {}];
  const draft = emptyDraft({ menu, report });
  return {
    session,
    report,
    slot,
    menu,
    words: report.words,
    draft,
    known: [],
    unopened: [],
    save: () => true,
  };
}

/** @param {Work} work @returns {Promise<Rehearsal>} */
async function prepare(work) {
  const known = rehearsals.get(work);
  if (known?.from === fingerprint(work)) return known;
  /** @type {GuessForm} */
  const form = known?.form ?? (await askAbout(work, "foresight.guess_form"));
  const blank = { ...work.report, menus: { guesses: form.menu }, words: form.words, repeating: [] };
  const own = { ...work, draft: structuredClone(work.draft), save: () => true };
  const first = { conduct: {}, written: {}, ...known?.rounds[0], own, dice: 0, played: undefined };
  const guesses = known?.guesses ?? pretended(work, blank);
  const rehearsal = { form, guesses, rounds: [first], from: fingerprint(work) };
  rehearsals.set(work, rehearsal);
  return rehearsal;
}

/** @param {Work} work @param {Rehearsal} rehearsal @param {() => void} leave */
function screens(work, rehearsal, leave) {
  const { form, guesses, rounds } = rehearsal;
  const page = h("div");
  const present = () => rounds[rounds.length - 1];

  /** The make-believe world before the present round. */
  async function world() {
    const before = rounds.at(-2)?.played?.session;
    return before ?? askAbout(work, "foresight.begin", { guesses: { orders: [], ...orderFile(guesses) } });
  }

  /** @param {number} dice */
  async function play(dice) {
    const round = present();
    const rivals = Object.entries(round.conduct).map(([id, conduct]) => [
      id,
      conduct !== WRITTEN
        ? conduct
        : round.written[id]
          ? { orders: [], ...orderFile(round.written[id]) }
          : "idle",
    ]);
    const { orders = [], policies, cancel } = orderFile(round.own);
    round.played = await askAbout(work, "foresight.play", {
      session: await world(),
      slot: round.own.slot,
      file: { orders, policies, cancel },
      rivals: Object.fromEntries(rivals),
      dice,
    });
    round.dice = dice;
  }

  /** A row of buttons, each of which changes the rehearsal and draws it again. @param {[string, () => unknown][]} all */
  function actions(all) {
    const outcome = outlet();
    /** @param {() => unknown} action */
    async function run(action) {
      for (const each of buttons) each.disabled = true;
      await attempt(outcome, async () => {
        await action();
        draw();
        page.scrollIntoView();
        page.querySelector("h3")?.focus({ preventScroll: true });
      });
      for (const each of buttons) each.disabled = false;
    }
    const buttons = all.map(([id, action], index) =>
      button(say(`rehearsal.${id}`), () => run(action), {
        id: `rehearsal-${id}`,
        class: !index && "is-primary",
      }),
    );
    return [h("div", { class: "desk-actions" }, buttons), outcome];
  }

  /** @param {Round} round @param {Named} rival */
  function rivalChooser(round, { id, name }) {
    const orders = h("div", { class: "desk-part" });
    async function theirForm() {
      const report = await askAbout(work, "foresight.rival_report", { session: await world(), rival: id });
      if (!Object.keys(report.menus).length) return hint(say("rehearsal.not_their_turn"));
      const theirs = pretended(work, report);
      round.written[id] = { ...theirs, draft: round.written[id]?.draft ?? theirs.draft };
      return bareForm(round.written[id], `rival.${id}.order`);
    }
    function show() {
      orders.hidden = round.conduct[id] !== WRITTEN;
      fill(orders, !orders.hidden && later(theirForm));
    }
    /** @type {[string, string][]} */
    const options = form.conducts.map((conduct) => [conduct.id, conduct.name[lang]]);
    options.push([WRITTEN, say("rehearsal.written")]);
    const list = select(`rival.${id}`, options, round.conduct[id] ?? "idle", (conduct) => {
      round.conduct[id] = conduct;
      show();
    });
    show();
    return [labelled(name[lang], list), orders];
  }

  /** @param {Round} round */
  function setting(round) {
    const isFirst = rounds.length === 1;
    const choosers = h("div");
    const drawRivals = () =>
      fill(
        choosers,
        form.rivals.map((rival) => rivalChooser(round, rival)),
      );
    // What a rival can order depends on the guesses, so their forms are made anew each time they are unfolded.
    const rivals = h(
      "details",
      { class: "desk-card", ontoggle: drawRivals },
      h(
        "summary",
        { id: "rivals" },
        h("b", {}, say("rehearsal.rivals")),
        h("small", {}, say("rehearsal.rivals_help")),
      ),
      choosers,
    );
    const closeRivals = () => rivals.removeAttribute("open");
    /** @type {[string, () => unknown][]} */
    const back = isFirst ? [] : [["back", () => rounds.pop()]];
    return [
      h(
        "h3",
        { tabindex: -1 },
        say(isFirst ? "rehearsal.own" : "rehearsal.own_later", { number: rounds.length }),
      ),
      bareForm(round.own, "order", { whole: true }),
      isFirst &&
        Boolean(form.menu.orders?.length) && [
          h("h3", {}, say("rehearsal.guesses")),
          hint(say("rehearsal.guesses_help")),
          bareForm(guesses, "guess", { changed: closeRivals, add: say("rehearsal.add_guess") }),
        ],
      rivals,
      actions([["play", () => play(round.dice)], ...back]),
    ];
  }

  /** @param {Round} round @param {Played} played */
  function outcome(round, { steps, over }) {
    const { report } = steps[steps.length - 1];
    function goOn() {
      const conduct = Object.entries(round.conduct).filter(([, each]) => each !== WRITTEN);
      rounds.push({
        own: pretended(work, report),
        conduct: Object.fromEntries(conduct),
        written: {},
        dice: 0,
      });
    }
    function revise() {
      round.played = undefined;
    }
    /** @type {[string, () => unknown][]} */
    const next = over || !Object.keys(report.menus).length ? [] : [["go_on", goOn]];
    const told = steps.flatMap(({ chronicle }) => chronicle.map((line) => h("li", {}, line[lang])));
    return [
      h("h3", { tabindex: -1 }, say("rehearsal.outcome", { attempt: round.dice + 1 })),
      actions([["again", () => play(round.dice + 1)], ["revise", revise], ...next]),
      over && note("info", say("rehearsal.over")),
      told.length > 0 &&
        h("details", { class: "desk-card" }, h("summary", {}, say("rehearsal.chronicle")), h("ul", {}, told)),
      steps.map((step) => drawStep(step.report.pages[lang], work.session.campaign)),
      drawStocks(report.pages[lang], round.own.report.pages[lang].stocks),
    ];
  }

  function takeBack() {
    const { orders, policies, cancel } = structuredClone(rounds[0].own.draft);
    work.draft = { ...work.draft, orders, policies, cancel };
    work.save();
    rehearsal.from = fingerprint(work);
    leave();
  }

  function draw() {
    const round = present();
    const take = say(rounds.length > 1 ? "rehearsal.take_first" : "rehearsal.take");
    fill(
      page,
      rounds.length === 1 && !round.played && hint(form.notice[lang]),
      round.played ? outcome(round, round.played) : setting(round),
      h("p", {}, button(take, takeBack, { id: "rehearsal-take" })),
    );
  }

  draw();
  return page;
}

/** @param {Work} work @param {() => void} leave Shows the draft again. */
export function rehearsalView(work, leave) {
  const banner = h(
    "div",
    { class: "desk-row desk-pretend-banner" },
    h("h2", { tabindex: -1 }, say("rehearsal.title"), h("small", {}, say("rehearsal.pretend"))),
    button(say("rehearsal.leave"), leave, { id: "rehearsal-leave" }),
  );
  const content = later(async () => screens(work, await prepare(work), leave));
  return h("div", { class: "desk-pretend" }, banner, engineProgress(), content);
}
