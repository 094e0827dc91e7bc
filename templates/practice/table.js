// One step of a practice game: the desk's own report and form, a button that plays them, and the chronicle.

import { onReturn, reach } from "../desk/back.js";
import { hasErrors, review } from "../desk/checking.js";
import { attempt, button, fill, h, hint, note, outlet } from "../desk/dom.js";
import { orderFile } from "../desk/drafts.js";
import { sendWarnings } from "../desk/forecast.js";
import { ordersTab } from "../desk/orders.js";
import { overview } from "../desk/overview.js";
import { arms } from "../desk/pictures.js";
import { summary } from "../desk/send.js";
import { unreadNotice } from "../desk/text.js";
import { lang, say } from "../desk/words.js";
import { chronicleTab, parseMap } from "./chronicle.js";
import { coach, teachesOrders } from "./coach.js";
import { openWork, restoreDraft } from "./keeping.js";

const TABS = {
  report: "tab.report",
  orders: "tab.orders",
  send: "practice.tab_send",
  chronicle: "practice.tab_chronicle",
};

/** As much of a campaign as the report, the map and the form look at. @param {PracticeSite} site @param {PracticeScreen} screen */
function campaignOf(site, { entry, arms, told }) {
  const seats = Object.entries(entry.seats).map(([id, { name }]) => [id, { name, age: "", arms: arms[id] }]);
  const places = Object.keys(told.en.places).map((id) => [
    id,
    { en: told.en.places[id], ru: told.ru.places[id] },
  ]);
  const map = {
    domain: entry.view.board.domain,
    places: Object.fromEntries(places),
    drawing: async () => parseMap(told[lang].desk_map),
  };
  return /** @type {Campaign} */ ({ ...site, seats: Object.fromEntries(seats), map });
}

/**
 * @param {PracticeSite} site @param {PracticeScreen} screen
 * @param {{ play(file: object): Promise<void>, begin(): unknown }} game
 */
export function openTable(site, screen, game) {
  const { player, reports, over } = screen;
  const campaign = campaignOf(site, screen);
  const work = openWork(site, screen, campaign);
  const page = h("div");
  let tab = "report";

  /** @param {string} next @param {string} [remark] */
  function go(next, remark) {
    tab = next;
    reach(tab);
    draw(remark);
    document.getElementById(`tab-${tab}`)?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }

  /** @param {string} key @param {() => object} file */
  function playButton(key, file) {
    const outcome = outlet();
    async function play() {
      control.disabled = true;
      fill(control, say("practice.playing"));
      await attempt(outcome, () => game.play(file()));
      control.disabled = false;
      fill(control, say(key));
    }
    const control = button(say(key), play, { id: "play", class: "is-primary" });
    return [h("p", {}, control), outcome];
  }

  function reportTab() {
    const before = screen.stocks_before[lang];
    return overview({ campaign, player, reports, before, work, go: () => go("orders") });
  }

  /** @param {Work} work */
  function playTab(work) {
    if (work.unread !== undefined) return unreadNotice(work, () => go("send"));
    const { problems } = review(work);
    return [
      h("h2", {}, say("practice.check")),
      summary(work, problems),
      hasErrors([...problems.values()].flat()) && note("error", say("send.faulty")),
      hint(say("practice.real")),
      teachesOrders(screen) && hint(say("practice.truce")),
      playButton("practice.play", () => orderFile(work)),
      sendWarnings(work),
      button(say("send.back"), () => go("orders")),
    ];
  }

  function content() {
    if (tab === "chronicle") return chronicleTab(screen, campaign);
    if (tab === "report" || !work) return reportTab();
    return tab === "send" ? playTab(work) : ordersTab(work, { go, refresh: async () => {}, restate() {} });
  }

  function redraw() {
    draw();
    document.getElementById("coach")?.focus({ preventScroll: true });
  }

  function nextMove() {
    if (work) return coach(screen, work, tab, { redraw, go });
    if (!over)
      return note(
        "info",
        h("p", {}, say("practice.out")),
        playButton("practice.watch", () => ({})),
      );
    const again = button(say("practice.again"), game.begin, { id: "again", class: "is-primary" });
    return note("info", h("p", {}, say("practice.over")), again);
  }

  /** @param {string} [remark] */
  function draw(remark) {
    const tabs = Object.entries(TABS)
      .filter(([id]) => work || id === "report" || id === "chronicle")
      .map(([id, key]) =>
        button(say(key), () => go(id), { id: `tab-${id}`, "aria-current": id === tab && "page" }),
      );
    const body = h("div");
    fill(
      page,
      h(
        "div",
        { class: "practice-standing" },
        arms(campaign, player),
        h("p", {}, h("b", { id: "step" }, screen.told[lang].step), h("small", {}, say("practice.mark"))),
      ),
      h("nav", { class: "desk-tabs" }, tabs),
      remark ? note("info", remark) : nextMove(),
      body,
    );
    attempt(body, () => fill(body, content()));
    return page;
  }

  onReturn((view) => {
    tab = view in TABS ? view : "report";
    draw();
  });
  history.replaceState({ view: tab }, "");
  return {
    isOver: over,
    draw: () => draw(),
    /** Takes up another tab's draft. */
    follow: () => work && restoreDraft(site, screen, work) && draw(),
  };
}
