// The index is a script and not JSON, so that searching also works from disk.
(() => {
  const byId = (id) => document.getElementById(id);
  // Letter for letter, so that a place in the folded text is the same place in the text.
  const fold = (text) =>
    text
      .replace(/\p{Lu}/gu, (letter) => letter.toLowerCase().slice(0, letter.length))
      .replaceAll("ё", "е")
      .replace(/[’‘ʼ`]/g, "'");
  const pages = window.searchIndex.map(([address, title, text]) => ({
    address,
    title,
    text,
    foldedTitle: fold(title),
    foldedText: fold(text),
  }));
  const ENDING = /(?<=...)(ами|ями|ого|ему|ому|ь[еиюя]|[аеиоуыюя][ейхмюя]?|[ьй]|'s)$/;

  /** Finds a word by its beginning, and a Russian one in any of its cases: «Топь» and «Топи», «Орёл» and «Орла». */
  function finder(word) {
    const stem = word.replace(ENDING, "").replace(/(?<=..)[еоь]?([клцнрт])$/, "[еоь]?$1");
    return new RegExp(`(?<![\\p{L}\\p{N}])${stem}\\p{L}*`, "u");
  }

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function result(page, word) {
    const link = element("a", page.title);
    link.href = page.address;
    const match = word.exec(page.foldedText);
    const at = match?.index ?? -1;
    const end = at + (match?.[0].length ?? 0);
    const excerpt =
      at < 0
        ? [page.text.slice(0, 160)]
        : [
            at > 60 ? `…${page.text.slice(at - 60, at)}` : page.text.slice(0, at),
            element("mark", page.text.slice(at, end)),
            page.text.slice(end, end + 100) + (page.text.length > end + 100 ? "…" : ""),
          ];
    return element("li", link, element("p", ...excerpt));
  }

  function search() {
    const words = (fold(byId("query").value).match(/[\p{L}\p{N}]+('\p{L}+)?/gu) ?? []).map(finder);
    const inTitle = (page) => words.filter((word) => word.test(page.foldedTitle)).length;
    const found = pages
      .filter((page) => words.every((word) => word.test(page.foldedTitle) || word.test(page.foldedText)))
      .sort((one, other) => inTitle(other) - inTitle(one) || one.title.length - other.title.length);
    const status = byId("found");
    status.textContent = found.length ? `${status.dataset.some} ${found.length}` : status.dataset.none;
    status.hidden = !words.length;
    byId("everything").hidden = words.length > 0;
    byId("results").replaceChildren(
      ...(words.length ? found.slice(0, 100) : []).map((page) => result(page, words[0])),
    );
  }

  byId("finder").hidden = false;
  byId("query").value ||= new URLSearchParams(location.search).get("q") ?? "";
  byId("query").addEventListener("input", search);
  search();
})();
