// Comforts only: every page reads without this script.
(() => {
  // A heading in the organiser's Markdown may happen to have the same id as a control.
  const byId = (id) => document.querySelector(`[id="${id}"]:not(h1, h2, h3, h4, h5, h6, .article *)`);
  const lang = document.documentElement.lang;

  function countDown() {
    const deadline = byId("deadline");
    if (!deadline) return;
    const due = new Date(deadline.dateTime);
    deadline.textContent = due.toLocaleString(lang, {
      weekday: "long",
      day: "numeric",
      month: "long",
      hour: "numeric",
      minute: "2-digit",
      timeZoneName: "short",
    });
    document.querySelector(".due time")?.replaceChildren(deadline.textContent);
    const amount = (value, unit) => value.toLocaleString(lang, { style: "unit", unit, unitDisplay: "long" });
    const tick = () => {
      const minutes = Math.ceil((due - Date.now()) / 60000);
      const parts = [
        [Math.floor(minutes / 1440), "day"],
        [Math.floor(minutes / 60) % 24, "hour"],
        [minutes % 60, "minute"],
      ];
      const left = parts
        .slice(minutes < 1440 ? 1 : 0)
        .slice(0, 2)
        .filter(([value]) => value > 0)
        .map(([value, unit]) => amount(value, unit));
      const countdown = byId("countdown");
      countdown.textContent = minutes > 0 ? countdown.dataset.left.replace("%", left.join(" ")) : "";
      byId("overdue").hidden = minutes > 0;
    };
    tick();
    setInterval(tick, 10000);
  }

  function offerCopy() {
    const button = byId("copy");
    if (!button) return;
    button.hidden = false;
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(byId("bbcode").value);
        button.textContent = button.dataset.done;
      } catch {
        byId("forum").open = true;
        byId("bbcode").select();
      }
    });
  }

  function offerDragging() {
    const viewport = document.querySelector(".viewport");
    if (!viewport) return;
    byId("zoom").addEventListener("change", () => {
      viewport.scrollLeft = (viewport.scrollWidth - viewport.clientWidth) / 2;
      if (viewport.querySelector(".map"))
        viewport.scrollTop = (viewport.scrollHeight - viewport.clientHeight) / 2;
      else viewport.querySelector(".ruler")?.scrollIntoView({ block: "nearest", inline: "center" });
    });
    let dragged = 0;
    viewport.addEventListener("dragstart", (event) => event.preventDefault());
    viewport.addEventListener("pointerdown", () => {
      dragged = 0;
    });
    viewport.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse" || event.buttons !== 1) return;
      viewport.scrollBy(-event.movementX, -event.movementY);
      dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    });
    viewport.addEventListener("click", (event) => {
      if (dragged > 6 && event.detail) event.preventDefault();
    });
  }

  /** The round before or after is shown as this one was. */
  function keepZoom() {
    const viewport = document.querySelector(".chart .viewport");
    const kept = location.hash.match(/^#zoom=(\d+),(\d+)$/);
    if (viewport && kept) {
      byId("zoom").checked = true;
      viewport.scrollTo(Number(kept[1]), Number(kept[2]));
    }
    document.addEventListener("click", ({ target }) => {
      const link = target.closest?.(".pager a");
      const shown = document.querySelector(".chart .viewport");
      if (!link || !shown) return;
      const place = [shown.scrollLeft, shown.scrollTop].map(Math.round);
      const [page] = link.getAttribute("href").split("#");
      link.setAttribute("href", byId("zoom").checked ? `${page}#zoom=${place}` : page);
    });
  }

  // Each round of the map is a page. A served site swaps it in place; from disk, the browser has to go there.
  let timer = 0;
  async function showRound(page, playing) {
    clearTimeout(timer);
    const response = location.protocol === "file:" ? null : await fetch(page).catch(() => null);
    if (!response?.ok) return location.assign(playing ? `${page}#play` : page);
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    const { scrollLeft, scrollTop } = document.querySelector(".viewport");
    const focused = document.activeElement.id;
    next.getElementById("zoom").checked = byId("zoom").checked;
    document.title = next.title;
    document.body.replaceWith(next.body);
    history.replaceState(null, "", page);
    document.querySelector(".viewport").scrollTo(scrollLeft, scrollTop);
    offerDragging();
    offerHistory(playing);
    byId(focused)?.focus({ preventScroll: true });
  }

  function offerHistory(playing) {
    const button = byId("play");
    if (!button) return;
    byId("player").hidden = false;
    const slider = byId("slider");
    if (window.lastRound) slider.max = window.lastRound;
    const next = document.querySelector(".pager [rel=next]")?.getAttribute("href");
    const idle = button.textContent;
    if (playing && next) {
      button.textContent = button.dataset.pause;
      timer = setTimeout(() => showRound(next, true), 1100);
    }
    button.addEventListener("click", () => {
      if (button.textContent === idle) return showRound(next ?? `map-${slider.min}.html`, true);
      clearTimeout(timer);
      button.textContent = idle;
    });
    slider.addEventListener("input", () => clearTimeout(timer));
    slider.addEventListener("change", () => showRound(`map-${slider.value}.html`, false));
  }

  countDown();
  offerCopy();
  offerDragging();
  keepZoom();
  offerHistory(location.hash === "#play");
})();
