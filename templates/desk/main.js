// Starts the desk: checks the browser, chooses the language, and shows the sign-in page or the player's desk.

import { openDesk } from "./desk.js";
import { attempt, button, fill, h } from "./dom.js";
import { enterPage } from "./enter.js";
import { get, loadCampaign } from "./site.js";
import { lang, Refusal, say, setCatalogue, setLanguage } from "./words.js";

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

function checkBrowser() {
  if (!window.isSecureContext) throw new Refusal("insecure");
  const needs = [window.crypto?.subtle, window.DecompressionStream, window.HTMLDialogElement];
  if (needs.some((need) => !need)) throw new Refusal("old_browser");
  // Another page could lay its own fields over the desk's, and catch the key.
  if (window.top !== window.self) throw new Refusal("framed");
}

/** @param {Campaign} campaign */
function run(campaign) {
  /** @type {(() => Child) | null} */
  let desk = null;

  function switchLanguage() {
    setLanguage(lang === "en" ? "ru" : "en");
    history.replaceState(null, "", `?lang=${lang}`);
    draw();
  }

  /** @param {Session} session */
  async function entered(session) {
    desk = await openDesk(session);
    draw();
    window.scrollTo(0, 0);
  }

  function draw() {
    document.documentElement.lang = lang;
    document.title = `${say("title")} · ${campaign.title}`;
    const home = h(
      "a",
      { href: `../${lang}/index.html`, target: desk ? "_blank" : undefined },
      campaign.title,
    );
    fill(
      header,
      home,
      h("h1", {}, say("title")),
      h(
        "div",
        { class: "desk-actions" },
        button(say("other_language"), switchLanguage, { lang: lang === "en" ? "ru" : "en" }),
        desk && button(say("sign_out"), () => location.reload()),
      ),
    );
    fill(main, desk ? desk() : enterPage(campaign, entered));
  }

  draw();
}

// If the words do not arrive, the page's own notice, in both languages, stays up.
setCatalogue(await (await get("words.json")).json());
const asked = new URLSearchParams(location.search).get("lang") ?? navigator.language;
setLanguage(asked.startsWith("ru") ? "ru" : "en");
await attempt(main, async () => {
  checkBrowser();
  run(await loadCampaign());
});
