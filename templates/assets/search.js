// The index is a script and not JSON, so that searching also works from disk.
(() => {
  const byId = (id) => document.getElementById(id);
  const fold = (text) => text.toLowerCase().replaceAll("ё", "е");
  const pages = window.searchIndex.map(([address, title, text]) => ({
    address,
    title,
    text,
    foldedTitle: fold(title),
    foldedText: fold(text),
  }));
  // A Russian word is found in any of its cases.
  const stem = (word) =>
    word.length > 4 ? word.replace(/(ами|ями|ого|ему|ому|[аеиоуыюя][ейхмюя]?|[ьй])$/, "") : word;

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function result(page, word) {
    const link = element("a", page.title);
    link.href = page.address;
    const at = page.foldedText.indexOf(word);
    const end = at + word.length;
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
    const words = fold(byId("query").value).split(/\s+/).filter(Boolean).map(stem);
    const inTitle = (page) => words.filter((word) => page.foldedTitle.includes(word)).length;
    const found = pages
      .filter((page) =>
        words.every((word) => page.foldedTitle.includes(word) || page.foldedText.includes(word)),
      )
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
