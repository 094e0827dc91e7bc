// A signed-in player's desk: the open step, the tabs, and keeping up with the site.

import { onReturn, reach } from "./back.js";
import { attempt, button, fill, h, labelled, later, note, outlet, select } from "./dom.js";
import { startEngine } from "./engine.js";
import { engineProgress } from "./engine-status.js";
import { leftovers } from "./leftovers.js";
import { keepPage } from "./offline.js";
import { ordersTab } from "./orders.js";
import { arms, galleryButton } from "./pictures.js";
import { onItsWay, progressOf } from "./progress.js";
import { playerName, reportTab } from "./report.js";
import { heldEnvelopes, isLate, keepCampaign, loadCampaign } from "./site.js";
import { explain, lang, moment, Refusal, say, withWords } from "./words.js";
import { learnHeld, openWorks, restore } from "./works.js";

/** @type {Tab[]} */
const TABS = ["report", "orders", "send", "received", "letters"];
const SECONDS_BETWEEN_LOOKS = { usual: 60, live: 15, talking: 4, eager: 2 };
/** So that looking for letters never holds up the report. */
const MS_BEFORE_POST = 1500;

/** @param {Work} work */
function progress(work) {
  const state = progressOf(work);
  const good = state === "held" && !work.session.campaign.stale;
  return h("span", { class: `desk-progress ${good ? "is-good" : "is-warning"}` }, say(`step.${state}`));
}

/** @type {Record<string, (work: Work, desk: Desk) => Child> | undefined} */
let sendingTabs;

/** The report and the form do without them. */
async function loadSendingTabs() {
  const [{ sendTab }, { receivedTab }] = await Promise.all([import("./send.js"), import("./received.js")]);
  sendingTabs = { send: sendTab, received: receivedTab };
  return sendingTabs;
}

/** In another tab, since leaving this one would sign the player out. @param {Session} session */
function reading(session) {
  const links = ["chronicle", "rules"].map((page) =>
    h("a", { href: `../${lang}/${page}.html`, target: "_blank" }, say(`site.${page}`)),
  );
  const failure = outlet();
  const open = async () => (await withWords("share", import("./share.js"))).showShare(session);
  const share =
    session.campaign.shares?.includes(session.player) &&
    button(say("site.share"), () => attempt(failure, open));
  return [h("p", { class: "desk-reading" }, links, share), failure];
}

/** @param {Session} session @param {Work | undefined} work */
function standing(session, work) {
  const { campaign, player } = session;
  const name = h("b", {}, playerName(campaign, player));
  if (!campaign.step) return h("p", {}, name, ". ", say(`phase.${campaign.phase}`));
  const { title, deadline, awaiting, review } = campaign.step;
  const isAway = campaign.step.away?.includes(player) && work && progressOf(work) === "unsent";
  const late = work && !isAway && isLate(session, work.slot) && progressOf(work) !== "held";
  return [
    h(
      "div",
      { class: "desk-standing" },
      arms(campaign, player),
      h(
        "p",
        {},
        name,
        ` · ${title[lang]}`,
        h("br"),
        say(review ? "step.review_until" : "step.deadline", { time: moment(deadline) }),
        work && !isAway && progress(work),
      ),
    ),
    campaign.phase === "paused" && note("info", say("phase.paused")),
    isAway && !review && note("info", say("step.away")),
    Object.hasOwn(awaiting, player)
      ? review
        ? note("info", say("step.review"))
        : late && note("warning", say("step.late"))
      : note("info", say(work ? "step.ahead" : "step.not_awaited")),
  ];
}

/** All that a player's orders rest on. @param {Work[]} works */
function ground(works) {
  return JSON.stringify(works.map(({ slot, menu, report }) => [slot, menu, report.pages.en.blocks]));
}

/** @param {Session} session @returns {Promise<() => Child>} Draws the desk in the present language. */
export async function openDesk(session) {
  const page = h("div");
  const head = h("div");
  const news = outlet();
  const unread = h("mark", { id: "unread" });
  /** @type {Work[]} */
  let works = [];
  /** @type {unknown} */
  let trouble = null;
  /** @type {Tab} */
  let tab = "report";
  let slot = "";
  /** @type {Promise<void> | null} */
  let asking = null;
  let asked = Date.now();

  async function load() {
    try {
      const { campaign, player, key } = session;
      if (campaign.seats[player]?.age !== key.age) throw new Refusal("key_replaced");
      [works, trouble] = [await openWorks(session), null];
      await keepCampaign(session);
      if (works.length) startEngine();
    } catch (error) {
      // A damaged report closes the form, but earlier reports can still be read.
      [works, trouble] = [[], error];
    }
  }

  /** Asks the site again. */
  function refresh() {
    asked = Date.now();
    asking ??= catchUp().finally(() => {
      asking = null;
      restate();
      lookAtPost();
    });
    restate();
    return asking;
  }

  /** A failure is told when the tab is opened. */
  function lookAtPost() {
    const { post } = session.campaign;
    if (!(post?.letters || post?.speeches || tab === "letters")) return;
    import("./letterbox.js").then(({ watchPost }) => watchPost(session, unread)).catch(() => {});
  }

  async function lettersTab() {
    const screen = await withWords("letters", import("./letters.js"));
    return screen.lettersTab(session, works, { go, refresh, restate });
  }

  async function catchUp() {
    const before = session.campaign;
    const now = await loadCampaign(before);
    // A cache on the way may still hold an older site.
    if (now.entry < before.entry) return;
    session.campaign = now;
    if (now.entry > before.entry) return takeNewEntries(before);
    /** @param {Campaign} campaign */
    const own = (campaign) =>
      JSON.stringify(works.map((work) => heldEnvelopes({ ...session, campaign }, work.slot)));
    if (own(now) !== own(before)) {
      await Promise.all(works.map(learnHeld));
      if (tab === "send" || tab === "received") draw();
    }
    if (!trouble) await keepCampaign(session);
  }

  /** @param {Campaign} before */
  async function takeNewEntries(before) {
    const [wanted, stood, now] = [slot, ground(works), session.campaign];
    await load();
    const closed = !works.some((work) => work.slot === wanted);
    if (closed && tab !== "letters") tab = "report";
    reach(tab);
    draw();
    if (trouble) announce("error", explain(trouble));
    else if (before.phase === "enrolling") announce("info", say("news.begun"));
    else if (now.reports.some((entry) => entry.answered[session.player] === wanted) && closed) {
      announce("info", say("news.played"));
    } else if (now.step?.number !== before.step?.number) announce("warning", say("error.moved_on"));
    else if (ground(works) !== stood) announce("warning", say("news.position"));
    // The head of the page says that a review has begun.
    else if (now.step?.review === before.step?.review) announce("info", say("news.amended"));
  }

  /** @param {Parameters<typeof note>[0]} tone @param {string} text */
  function announce(tone, text) {
    fill(news, note(tone, text));
    news.scrollIntoView({ block: "nearest" });
  }

  /** @param {Tab} next */
  async function go(next) {
    tab = next;
    reach(tab);
    if (trouble) await load();
    fill(news);
    draw();
    document.getElementById(`tab-${tab}`)?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }

  /** @param {Work | undefined} work */
  function content(work) {
    const write = () => go("orders");
    if (tab === "report") return [work && leftovers(work, write), reportTab(session, work, write)];
    if (tab === "letters" && session.campaign.seats[session.player]?.age === session.key.age)
      return later(lettersTab);
    if (trouble) return note("error", explain(trouble));
    if (!work) return note("info", say("step.nothing_open"));
    const [wanted, desk] = [tab, { go, refresh, restate }];
    const view = wanted === "orders" ? ordersTab : sendingTabs?.[wanted];
    const waiting = async () => (await loadSendingTabs())[wanted](work, desk);
    return [works.length > 1 && slotChooser(), view ? view(work, desk) : later(waiting)];
  }

  function treatiesButton() {
    const count = works[0]?.report.pages.en.dealings?.length;
    async function open() {
      const screen = await withWords("treaties", import("./treaties.js"));
      screen.openTreaties(works, { go, refresh, restate }, draw);
    }
    const label = say("tab.treaties") + (count ? `: ${count}` : "");
    const isWanted = count && (tab === "report" || tab === "letters");
    return isWanted
      ? h(
          "p",
          { class: "desk-actions is-small" },
          button(label, () => attempt(news, open), { id: "treaties" }),
        )
      : null;
  }

  function slotChooser() {
    const awaited = session.campaign.step?.awaiting[session.player];
    /** @type {[string, string][]} */
    const options = works.map(({ slot: id }, index) => {
      const count = index + Number(!awaited);
      return [
        id,
        say(id === awaited ? "step.now" : count > 1 ? "step.later_still" : "step.later", { count }),
      ];
    });
    const list = select("slot", options, slot, (chosen) => {
      slot = chosen;
      go(tab);
    });
    return labelled(say("step.which"), list);
  }

  function restate() {
    const { stale, seen } = session.campaign;
    const work = works.find((open) => open.slot === slot);
    const unsure = asking !== null && Date.now() - seen > 2000 * SECONDS_BETWEEN_LOOKS.usual;
    const doubt = (stale || unsure) && say(stale ? "step.stale" : "step.looking", { time: moment(seen) });
    fill(head, doubt && note("warning", doubt), standing(session, work));
  }

  function draw() {
    const work = works.find((open) => open.slot === slot) ?? works[0];
    slot = work?.slot ?? "";
    const tabs = TABS.map((id) =>
      button([say(`tab.${id}`), id === "letters" && unread], () => go(id), {
        id: `tab-${id}`,
        "aria-current": id === tab && "page",
      }),
    );
    const body = h("div");
    restate();
    const links = session.campaign.phase !== "enrolling" && reading(session);
    fill(
      page,
      head,
      h("nav", { class: "desk-tabs" }, tabs),
      news,
      treatiesButton(),
      body,
      tab === "report" && galleryButton(session),
      links,
      tab === "report" && work && engineProgress(),
    );
    attempt(body, () => fill(body, content(work)));
    return page;
  }

  /** Two tabs of the browser share one draft, so that neither writes over the other's. */
  function followOtherTabs() {
    if (!document.hidden && works.filter(restore).length) draw();
  }

  /** A phone keeps a tab for days. */
  function wake() {
    if (document.hidden) return;
    followOtherTabs();
    refresh();
  }

  function tick() {
    // The live host's site is only moments behind its answer.
    const eager = works.some((work) => onItsWay(work)?.accepted);
    const live = tab === "letters" ? "talking" : "live";
    const pace = eager ? "eager" : session.campaign.live ? live : "usual";
    if (Date.now() - asked >= 1000 * SECONDS_BETWEEN_LOOKS[pace]) wake();
  }

  await load();
  // Fetched once the player writes, in case the network goes. A failure is told when the tab is opened.
  page.addEventListener("input", () => loadSendingTabs().catch(() => {}), { once: true });
  addEventListener("storage", followOtherTabs);
  for (const event of ["online", "offline"]) addEventListener(event, wake);
  document.addEventListener("visibilitychange", wake);
  setInterval(tick, 1000);
  setTimeout(lookAtPost, MS_BEFORE_POST);
  onReturn((view) => {
    const wanted = TABS.find((id) => id === view);
    if (wanted) go(wanted);
    else announce("info", say("news.leaving"));
  });
  reach(tab);
  keepPage();
  return draw;
}
