// What any order may carry besides its fields: a condition, an alternative, and the rounds that it is for.

/** A canonical condition holds if all the clauses of any group do. @param {string} condition @returns {Clause[][]} */
export function groupsOf(condition) {
  return condition.split(" or ").map((group) =>
    group.split(" and ").map((clause) => {
      const [, not, gauge, sign, number] = clause.match(/^(not )?(.*?)(?: ([<>=!]+) (\d+))?$/) ?? [];
      return { gauge, sign: sign ?? (not ? "not" : ""), number: Number(number ?? 0) };
    }),
  );
}

/** @param {Menu} menu @param {string} id @returns {Gauge | undefined} */
export function gaugeOf(menu, id) {
  return id === "affordable" ? { word: "gauge.affordable", amount: 0, flag: true } : menu.gauges?.[id];
}

/** @param {string} condition @param {(gauge: string) => number} amountOf */
export function holds(condition, amountOf) {
  /** @param {Clause} clause */
  function passes({ gauge, sign, number }) {
    const amount = amountOf(gauge);
    if (sign === "" || sign === "not") return Boolean(amount) !== Boolean(sign);
    return sign === "!=" ? amount !== number : sign.includes("<=>"[Math.sign(amount - number) + 1]);
  }
  return groupsOf(condition).some((group) => group.every(passes));
}

/** The first round and the last; both the present one for an order that is not planned. @param {Menu} menu @param {Values} values */
export function roundsOf({ round = 0 }, values) {
  const [first, last = first] = String(values.round ?? round)
    .split("-")
    .map(Number);
  return [first, last];
}
