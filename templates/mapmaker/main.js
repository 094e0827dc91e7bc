// Starts the map maker: chooses the language, opens the draft, and shows one tab at a time.

import { attempt, button, fill, h, note } from "../desk/dom.js";
import { startEngine } from "../desk/engine.js";
import { prefer, preference } from "../desk/storage.js";
import { lang, say, setLanguage } from "../desk/words.js";
import { loadCatalogue } from "../master/catalogue.js";
import { fetched, lookAtSite } from "../master/site.js";
import { catchUp, openDraft } from "./draft.js";
import { showEditor } from "./editor.js";
import { showSaving } from "./saving.js";
import { showTrial } from "./trial.js";

const TABS = { map: showEditor, trial: showTrial, send: showSaving };
const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

async function run() {
  const { campaign, data } = await lookAtSite();
  /** @type {MakerFacts | null} */
  const facts = await (await fetched("../mapmaker/maker.json")).json();
  let tab = "map";

  function switchLanguage() {
    setLanguage(lang === "en" ? "ru" : "en");
    prefer(lang, "language");
    history.replaceState(history.state, "", `?lang=${lang}`);
    draw();
  }

  /** @param {string} id */
  function tabButton(id) {
    function open() {
      tab = id;
      draw();
    }
    return button(say(`maker.tab.${id}`), open, { "aria-current": id === tab && "page" });
  }

  function draw() {
    document.documentElement.lang = lang;
    document.title = `${say("maker.title")} · ${campaign.title}`;
    const other = button(say("other_language"), switchLanguage, { lang: lang === "en" ? "ru" : "en" });
    fill(
      header,
      h("a", { href: `../${lang}/index.html` }, campaign.title),
      h("h1", {}, say("maker.title")),
      h("div", { class: "desk-actions" }, other),
    );
    if (!facts) return fill(main, note("info", say("maker.started")));
    const page = h("div");
    fill(main, h("nav", { class: "desk-tabs" }, Object.keys(TABS).map(tabButton)), page);
    TABS[/** @type {keyof typeof TABS} */ (tab)](page, data.enrolled.length);
  }

  if (facts) {
    openDraft(campaign.id, facts);
    window.addEventListener("storage", () => catchUp() && draw());
    startEngine();
  }
  draw();
}

const asked =
  new URLSearchParams(location.search).get("lang") ?? preference("language") ?? navigator.language;
setLanguage(asked.startsWith("ru") ? "ru" : "en");
// If the words do not arrive, the page's own notice, in both languages, stays up.
await loadCatalogue();
await attempt(main, run);
