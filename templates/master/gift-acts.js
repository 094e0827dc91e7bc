// Giving and taking, from the lists that the game put in the master's report.

import { button, fill, h, labelled, note } from "../desk/dom.js";
import { lang, Refusal, say } from "../desk/words.js";
import { choice, flag, playerChoice } from "./controls.js";
import { isRunning } from "./story-acts.js";

const LARGEST = 1_000_000;

/** @param {Asset[]} assets @param {number} index */
function amountRow(assets, index) {
  const what = choice(`what-${index}`, "master.field.what", assets);
  const count = h("input", { id: `count-${index}`, inputmode: "numeric", autocomplete: "off", value: 1 });
  function read() {
    const amount = /^\d+$/.test(count.value.trim()) ? Number(count.value) : 0;
    if (amount < 1 || amount > LARGEST) throw new Refusal("master_amount", { most: LARGEST });
    return { id: what.read().id, amount };
  }
  const control = h(
    "div",
    { class: "master-amount" },
    what.control,
    labelled(say("master.field.count"), count),
  );
  return { control, read, isUsed: () => index === 0 || what.chosen() };
}

/** @param {Asset} asset @param {number} change @param {Named | undefined} place @returns {[string, string, string]} */
function changeOf({ name, held, placed }, change, place) {
  const where = placed ? place : undefined;
  const label = where ? `${name[lang]} (${where.name[lang]})` : name[lang];
  if (!held) return [label, "?", `${change < 0 ? "−" : "+"}${Math.abs(change)}`];
  const before = where ? (held[where.id] ?? 0) : Object.values(held).reduce((sum, n) => sum + n, 0);
  return [label, String(before), String(Math.max(0, before + change))];
}

/** @param {"give" | "take"} id @returns {Act} */
function gift(id) {
  return {
    id,
    reason: "optional",
    isOpen: (desk) =>
      isRunning(desk) && Object.values(desk.report?.houses ?? {}).some((house) => house.assets.length),
    form(desk, given) {
      const list = h("div");
      const to = playerChoice(desk, given.player, drawList);
      const publicly = flag("publicly", "master.field.publicly");
      /** @type {ReturnType<typeof amountRow>[]} */
      let rows = [];
      /** @type {ReturnType<typeof choice<Named>> | undefined} */
      let where;
      const house = () => desk.report?.houses[to.chosen()?.id ?? ""];

      function drawList() {
        const { assets = [], places = [] } = house() ?? {};
        rows = assets.length ? [amountRow(assets, 0)] : [];
        where =
          places.length > 1
            ? choice("place", "master.field.place", places, { none: "master.field.any_place" })
            : undefined;
        const amounts = h("div", {}, rows[0]?.control);
        function more() {
          rows.push(amountRow(assets, rows.length));
          amounts.append(rows[rows.length - 1].control);
        }
        const add =
          assets.length > 1 && h("p", {}, button(say("master.field.more"), more, { class: "desk-add" }));
        const controls = [
          amounts,
          add,
          where?.control,
          assets.some((asset) => !asset.public) && publicly.control,
        ];
        fill(list, assets.length ? controls : house() && note("info", say("error.master_no_house")));
      }

      /** @returns {Proposal} */
      function propose() {
        const player = to.read();
        /** @type {Map<Asset, number>} */
        const amounts = new Map();
        for (const { id: thing, amount } of rows.filter((row) => row.isUsed()).map((row) => row.read())) {
          const asset = house()?.assets.find((each) => each.id === thing);
          if (!asset) throw new Refusal("master_act_closed");
          amounts.set(asset, (amounts.get(asset) ?? 0) + amount);
        }
        if (!amounts.size) throw new Refusal("master_no_house");
        const listed = [...amounts];
        const place = listed.some(([asset]) => asset.placed) ? where?.chosen() : undefined;
        const what = listed
          .map(([asset, amount]) => `${asset.name[lang].toLowerCase()}\u00a0×\u00a0${amount}`)
          .join(", ");
        const isOpen = publicly.read() || listed.every(([asset]) => asset.public);
        return {
          command: {
            name: id,
            player: player.id,
            what: listed.map(([asset, amount]) => `${amount} ${asset.id}`).join(", "),
            place: place?.id ?? "",
            publicly: publicly.read(),
          },
          says: [
            say(`master.act.${id}.says`, { name: player.name[lang], what }),
            say(isOpen ? "master.gift.open" : "master.gift.closed"),
            ...(listed.some(([asset]) => asset.placed) ? [say("master.gift.limits")] : []),
          ],
          rows: listed.map(([asset, amount]) => changeOf(asset, id === "give" ? amount : -amount, place)),
        };
      }

      drawList();
      return { controls: [to.control, list], propose };
    },
  };
}

export const give = gift("give");
export const take = gift("take");
