// Starts the desk: checks the browser, chooses the language, and shows the sign-in page or the player's desk.

import { openDesk } from "./desk.js";
import { attempt, button, fill, h, hint, outlet } from "./dom.js";
import { openEntrance, seated } from "./enter.js";
import { checkBrowser, readKey } from "./keys.js";
import { demoKey } from "./live.js";
import { completeSharedWords, loadCampaign } from "./site.js";
import { prefer, preference } from "./storage.js";
import { lang, loadWords, Refusal, say, setLanguage } from "./words.js";

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {Campaign} campaign */
async function run(campaign) {
  const demoSeat = campaign.live?.seat;
  /** @type {(() => Child) | null} */
  let desk = null;
  const trouble = outlet();
  const entrance = openEntrance(campaign, entered);

  async function switchLanguage() {
    const other = lang === "en" ? "ru" : "en";
    await loadWords(other).catch(() => Promise.reject(new Refusal("offline")));
    await completeSharedWords();
    setLanguage(other);
    prefer(lang, "language");
    history.replaceState(history.state, "", `?lang=${lang}`);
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
    const home = h("a", { href: `../${lang}/index.html`, target: "_blank" }, campaign.title);
    fill(
      header,
      home,
      h("h1", {}, say("title")),
      h(
        "div",
        { class: "desk-actions" },
        button(say("other_language"), () => attempt(trouble, switchLanguage), {
          lang: lang === "en" ? "ru" : "en",
        }),
        desk && !demoSeat && button(say("sign_out"), () => location.reload()),
      ),
      trouble,
    );
    fill(main, demoSeat && hint(say("demo")), (desk ?? entrance)());
  }

  if (demoSeat) await entered(seated(campaign, await readKey(await demoKey(demoSeat))));
  else draw();
}

const asked =
  new URLSearchParams(location.search).get("lang") ?? preference("language") ?? navigator.language;
setLanguage(asked.startsWith("ru") ? "ru" : "en");
// If the words do not arrive, the page's own notice, in both languages, stays up.
await loadWords(lang);
await attempt(main, async () => {
  checkBrowser();
  await run(await loadCampaign());
});
