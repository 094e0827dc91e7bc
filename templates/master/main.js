// Starts the master's desk: chooses the language, and shows the sign-in page or the desk.

import { attempt, button, fill, h } from "../desk/dom.js";
import { checkBrowser } from "../desk/keys.js";
import { prefer, preference } from "../desk/storage.js";
import { lang, say, setLanguage } from "../desk/words.js";
import { loadCatalogue } from "./catalogue.js";
import { openDesk } from "./desk.js";
import { entrance } from "./enter.js";
import { lookAtSite } from "./site.js";

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

async function run() {
  checkBrowser();
  const { campaign, data } = await lookAtSite();
  /** @type {(() => Child) | null} */
  let desk = null;
  const signIn = entrance(campaign, data, async (key) => {
    desk = await openDesk(key);
    draw();
  });

  function switchLanguage() {
    setLanguage(lang === "en" ? "ru" : "en");
    prefer(lang, "language");
    history.replaceState(history.state, "", `?lang=${lang}`);
    draw();
  }

  function draw() {
    document.documentElement.lang = lang;
    document.title = `${say("master.title")} · ${campaign.title}`;
    fill(
      header,
      h("a", { href: `../${lang}/index.html`, target: "_blank" }, campaign.title),
      h("h1", {}, say("master.title")),
      h(
        "div",
        { class: "desk-actions" },
        button(say("other_language"), switchLanguage, { lang: lang === "en" ? "ru" : "en" }),
        desk && button(say("sign_out"), () => location.reload()),
      ),
    );
    fill(main, (desk ?? signIn)());
  }

  draw();
}

const asked =
  new URLSearchParams(location.search).get("lang") ?? preference("language") ?? navigator.language;
setLanguage(asked.startsWith("ru") ? "ru" : "en");
// If the words do not arrive, the page's own notice, in both languages, stays up.
await loadCatalogue();
await attempt(main, run);
