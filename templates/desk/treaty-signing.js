// Signs the treaties that an order file swears to, as docs/formats.md lays it out.

import { sign } from "./keys.js";
import { kindOf, settle, split } from "./menu.js";

const SIGNATURE_FORMAT = 1;

/** What an order `treaty` says, the same whichever party gives it. @param {Menu} menu @param {string} player @param {Values} written @returns {TreatyText} */
export function treatyText(menu, player, written) {
  const { values } = settle(kindOf(menu, "treaty")?.fields, written);
  const tribute = Object.entries(values.tribute ?? {}).filter(([, count]) => count);
  return {
    parties: [...new Set([player, ...(values.with ?? [])])].sort(),
    terms: [...(values.terms ?? [])].sort(),
    payer: tribute.length ? (values.payer ?? player) : "",
    tribute: Object.fromEntries(tribute.sort(([one], [other]) => (one < other ? -1 : 1))),
    rounds: values.rounds,
    secret: values.secret,
    words: values.words ?? "",
  };
}

/** Those within other orders too. @param {Work} work @param {Order[]} orders @returns {TreatyText[]} */
function textsIn(work, orders) {
  const { menu, report } = work;
  return orders.flatMap((order) => {
    const [id, values] = split(order);
    const nested = (kindOf(menu, id)?.fields ?? []).filter(({ type }) => type === "orders");
    const inner = [
      ...nested.flatMap((field) => values[field.id] ?? []),
      ...(values.else ? [values.else] : []),
    ];
    const agreed =
      id === "agree" && report.pages.en.dealings?.find((each) => each.id === values.deal)?.treaty;
    const own = id === "treaty" ? treatyText(menu, report.player, values) : agreed;
    return [...(own ? [own] : []), ...textsIn(work, inner)];
  });
}

/** What to add to the order file: nothing, unless it has a treaty. @param {Work} work @param {Order[]} orders */
export function treatySignatures(work, orders = []) {
  const { campaign, key, player } = work.session;
  const signatures = textsIn(work, orders).map(
    ({ parties, terms, payer, tribute, rounds, secret, words }) => {
      const dues = Object.keys(tribute)
        .sort()
        .map((item) => `${item}:${tribute[item]}`);
      const text = [
        parties.join(),
        terms.join(),
        payer,
        dues.join(),
        rounds,
        secret ? "secret" : "open",
        words,
      ];
      return sign(key, ["sss-pages treaty", SIGNATURE_FORMAT, campaign.id, work.slot, player, ...text]);
    },
  );
  return signatures.length ? { signatures } : {};
}
