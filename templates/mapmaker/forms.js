// Questions about a map's form.

/** @param {MapForm} form */
export function fieldsOf(form) {
  return form.type === "record" ? form.fields : [];
}

/** @param {MapForm} form @returns {MapForm} */
export function itemOf(form) {
  return "item" in form ? form.item : { type: "other" };
}

/** The least that the form takes. @param {MapForm} form @returns {Value} */
export function freshValue(form) {
  if (form.type === "record") {
    const required = form.fields.filter((field) => field.required);
    return Object.fromEntries(required.map((field) => [field.key, freshValue(field.form)]));
  }
  if (form.type === "choice") return form.options[0]?.id;
  if (form.type === "number") return Math.max(form.least ?? 1, Math.min(form.most ?? 1, 1));
  return { list: [], mapping: {}, flag: false, text: "", place: "", point: [50, 50], other: null }[form.type];
}
