// The desk's tabs, and keeping them in step with the site.

import { button, fill, h, note } from "../desk/dom.js";
import { explain, say } from "../desk/words.js";
import { actsTab } from "./acts.js";
import { journalTab, latestCommand } from "./journal.js";
import { nowTab } from "./now.js";
import { unanswered } from "./outbox.js";
import { openPetitions, petitionsTab } from "./petitions.js";
import { lookAsMaster } from "./site.js";

const TABS = { now: nowTab, petitions: petitionsTab, acts: actsTab, journal: journalTab };
const SECONDS_BETWEEN_LOOKS = { eager: 2, waiting: 15, usual: 60 };

/** @param {Key} key @returns {Promise<() => Child>} */
export async function openDesk(key) {
  const page = h("div");
  const opened = Date.now();
  /** @type {MasterDesk} */
  const desk = { key, ...(await lookAsMaster(key)), refresh, redraw: draw };
  let tab = openPetitions(desk).length && desk.campaign.step?.review ? "petitions" : "now";
  let asked = opened;
  /** @type {unknown} Why the site could not be read the last time. */
  let trouble = null;

  async function refresh() {
    const started = Date.now();
    asked = started;
    const before = JSON.stringify([desk.campaign, desk.data, Boolean(trouble)]);
    try {
      const sight = await lookAsMaster(key);
      // A slow answer must not replace a later one.
      if (asked === started || sight.data.entry > desk.data.entry) Object.assign(desk, sight);
      trouble = null;
    } catch (error) {
      trouble = error;
      throw error;
    } finally {
      if (before !== JSON.stringify([desk.campaign, desk.data, Boolean(trouble)])) draw();
    }
  }

  /** @param {string} id */
  function tabButton(id) {
    const count = id === "petitions" ? openPetitions(desk).length : 0;
    function go() {
      tab = id;
      draw();
      document.getElementById(`tab-${id}`)?.focus();
    }
    const label = [say(`master.tab.${id}`), h("mark", {}, count ? String(count) : "")];
    return button(label, go, { id: `tab-${id}`, "aria-current": id === tab && "page" });
  }

  function draw() {
    fill(
      page,
      trouble ? note("warning", explain(trouble)) : null,
      h("nav", { class: "desk-tabs" }, Object.keys(TABS).map(tabButton)),
      tab !== "journal" && latestCommand(desk, opened),
      TABS[/** @type {keyof typeof TABS} */ (tab)](desk),
    );
    return page;
  }

  /** A phone keeps a tab for days. */
  function wake() {
    if (!document.hidden) refresh().catch(() => {});
  }

  function tick() {
    const waits = unanswered(desk).length > 0;
    const pace = waits && desk.campaign.live ? "eager" : waits || desk.campaign.live ? "waiting" : "usual";
    if (Date.now() - asked >= 1000 * SECONDS_BETWEEN_LOOKS[pace]) wake();
  }

  document.addEventListener("visibilitychange", wake);
  // Another tab has sent something.
  window.addEventListener("storage", draw);
  setInterval(tick, 500);
  return draw;
}
