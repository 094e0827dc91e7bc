// The first screen: the player's lands and stocks, what happened since their last visit, and what to answer.

import { button, h, later, note } from "./dom.js";
import { banner } from "./map.js";
import { split } from "./menu.js";
import { arms, icon } from "./pictures.js";
import { alreadyGiven, give, isOffered, isSuggestion } from "./pieces.js";
import {
  drawBlocks,
  drawFate,
  drawHappening,
  drawStocks,
  foldedPart,
  happeningsOf,
  isBattle,
  part,
} from "./report-parts.js";
import { unfoldNext } from "./unfolding.js";
import { lang, say, titleOf } from "./words.js";

const FEW_STOCKS = 9;
const FEW_ALIKE = 3;

/** @param {Scene} scene @param {Alert} alert */
function drawAlert({ page, ordering }, { text, urgent, answers }) {
  /** @param {Ordering} ordering @param {Order} answer */
  function offer(ordering, answer) {
    function choose() {
      unfoldNext(give(page, ordering, { order: answer })[0]);
      ordering.changed();
      ordering.openForm();
    }
    const [given, [id]] = [alreadyGiven(ordering, answer), split(answer)];
    const title = titleOf(ordering.words, `order.${id}`);
    const isAnswered = given && !isSuggestion(ordering.menu, given);
    return button(isAnswered ? say("face.answered", { order: title }) : title, choose, { "data-kind": id });
  }
  const buttons = ordering
    ? answers.filter((answer) => isOffered(ordering.menu, answer)).map((answer) => offer(ordering, answer))
    : [];
  return h(
    "li",
    { class: `desk-alert is-small ${urgent ? "is-bad" : "is-mixed"}` },
    h("p", {}, text),
    buttons.length > 0 && h("div", { class: "desk-actions" }, buttons),
  );
}

/** A dozen brides on offer must not bury one offer of peace. @param {Alert[]} alerts */
function pastTheFirstFew(alerts) {
  const kinds = alerts.map(({ answers }) => answers[0] && split(answers[0])[0]);
  return alerts.filter(
    (_, at) => kinds[at] && kinds.slice(0, at).filter((kind) => kind === kinds[at]).length >= FEW_ALIKE,
  );
}

/** One line that says what is further down, and leads there. @param {Happening[]} news @param {number} letters */
function headlines(news, letters) {
  /** @type {Map<string, {tone: string, count: number}>} */
  const battles = new Map();
  for (const { verdict = say("face.skirmish"), tone = "plain" } of news.filter(isBattle)) {
    battles.set(verdict, { tone, count: (battles.get(verdict)?.count ?? 0) + 1 });
  }
  /** @param {string} picture @param {string} label @param {string} tone @param {string} id */
  const chip = (picture, label, tone, id) =>
    button(
      [icon(picture), label],
      () => document.getElementById(id)?.scrollIntoView({ behavior: "smooth" }),
      {
        class: `is-${tone}`,
      },
    );
  const others = news.filter((each) => !isBattle(each) && !each.markdown);
  const bad = others.filter((each) => each.tone === "bad").length;
  const chips = [
    ...[...battles].map(([verdict, { tone, count }]) =>
      chip("battle", count > 1 ? `${verdict} × ${count}` : verdict, tone, "happened"),
    ),
    bad > 0 && chip("ruin", say("face.bad_news", { count: bad }), "bad", "happened"),
    news.some((each) => each.markdown) && chip("letter", say("face.master"), "plain", "happened"),
    letters > 0 && chip("letter", say("face.letters", { count: letters }), "plain", "letters"),
    !battles.size &&
      !bad &&
      others.length > 0 &&
      chip("tower", say("face.news", { count: others.length }), "plain", "happened"),
  ].filter(Boolean);
  return chips.length > 0 && h("div", { class: "desk-headlines" }, chips);
}

/** @param {Setting} campaign @param {Mark[]} marks */
function listedMarks(campaign, marks) {
  const places = [...new Set(marks.map((mark) => mark.place))].map((place) => {
    const known = marks.filter((mark) => mark.place === place).map((mark) => mark.text);
    return h("li", {}, h("b", {}, campaign.map?.places[place]?.[lang] ?? place), `: ${known.join("; ")}`);
  });
  return part("face.marks", places);
}

/**
 * @param {object} given
 * @param {Setting} given.campaign
 * @param {string} given.player
 * @param {PrivateReport[]} given.reports Oldest first.
 * @param {Stock[]} [given.before] Changes are counted from these.
 * @param {Offer & {draft: Draft, save(): unknown}} [given.work]
 * @param {() => void} [given.go] Opens the order form.
 * @param {(sealed: string) => Promise<string>} [given.readLetter]
 * @param {boolean} [given.isPast] The site keeps only the present map.
 * @returns {Child}
 */
export function overview({ campaign, player, reports, before, work, go, readLetter, isPast }) {
  const pages = reports.map((report) => report.pages[lang]);
  const page = pages[pages.length - 1];
  /** @type {Ordering | undefined} */
  const ordering = work &&
    go && {
      menu: work.menu,
      words: work.words,
      orders: work.draft.orders,
      changed() {
        work.save();
        map?.update();
      },
      openForm: go,
    };
  const scene = { campaign, player, page, ordering };
  const map = isPast ? undefined : banner(scene);

  const told = pages.flatMap((each) =>
    happeningsOf(each).map((item) => ({ item, when: pages.length > 1 ? each.title : "" })),
  );
  /** @param {(item: Happening) => unknown} wanted */
  const news = (wanted) =>
    told
      .filter(({ item }) => wanted(item))
      .map(({ item, when }, index, all) =>
        drawHappening(item, campaign, when === all[index - 1]?.when ? "" : when),
      );
  const letters = (readLetter ? reports : []).flatMap((report) =>
    report.letters.map(({ from, sealed }) =>
      h(
        "li",
        { class: "desk-card desk-letter" },
        arms(campaign, from),
        h("b", {}, say("report.from", { name: campaign.seats[from]?.name ?? from })),
        later(async () => h("p", { class: "desk-prose" }, await readLetter?.(sealed))),
      ),
    ),
  );
  const alerts = page.alerts ?? [];
  /** @param {Alert[]} some */
  const prompts = (some) => some.map((each) => drawAlert(scene, each));
  const [pressing, waiting] = [alerts.filter((each) => each.urgent), alerts.filter((each) => !each.urgent)];
  const further = pastTheFirstFew(waiting);
  const notable = told.map(({ item }) => item).filter((item) => !item.routine);
  const fates = pages.flatMap((each) => each.fates.map(drawFate));
  const blocks = page.blocks.filter(
    (block) => !alerts.some(({ text }) => "text" in block && block.text === text),
  );
  const stocks = drawStocks(page, before);
  const urgent =
    pressing.length > 0 &&
    h("ul", { class: "desk-list", "aria-label": say("face.urgent") }, prompts(pressing));
  const ownNotes = pages.flatMap((each) => {
    const notices = each.notices ?? (each === page ? [] : each.notes);
    return each.notes.filter(
      (text) => !notices.includes(text) && !each.happened?.some((item) => item.text === text),
    );
  });
  return [
    map || page.stocks?.length ? headlines(notable, letters.length) : null,
    map?.element,
    // A long list of stocks must not push what is urgent off a phone's screen.
    (page.stocks?.length ?? 0) > FEW_STOCKS ? [urgent, stocks] : [stocks, urgent],
    h("h2", { id: "happened" }, pages.length > 1 ? say("face.since") : page.title),
    [...new Set(ownNotes)].map((text) => note("info", text)),
    notable.length > 0 &&
      h(
        "ul",
        { class: "desk-list", "aria-label": say("face.happened") },
        news(isBattle),
        news((item) => !item.routine && !isBattle(item)),
      ),
    part("report.letters", letters, "letters"),
    page.notices?.map((text) => h("p", { class: "desk-notice" }, text)),
    part("face.alerts", prompts(waiting.filter((each) => !further.includes(each)))),
    foldedPart("face.more_alerts", prompts(further)),
    part("report.fates", fates),
    foldedPart(
      "face.routine",
      news((item) => item.routine),
    ),
    ordering &&
      h("p", {}, button(say("report.write"), ordering.openForm, { class: "is-primary desk-write" })),
    blocks.length > 0 && [h("h2", {}, say("face.holdings")), drawBlocks(blocks)],
    !map && listedMarks(campaign, page.marks),
  ];
}
