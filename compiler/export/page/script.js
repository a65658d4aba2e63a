"use strict";
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const filters = document.getElementById("filters");
const inspector = document.getElementById("inspector");

function applyFilters() {
  const { words, source, rival, level } = Object.fromEntries(new FormData(filters));
  const wanted = [source, rival].filter(Boolean);
  const terms = words.toLowerCase().split(/\s+/);
  for (const item of all("[data-sources]")) {
    const { sources, pairs, level: own } = item.dataset;
    const text = item.textContent.toLowerCase();
    const inSources = pairs && wanted.length === 2
      ? pairs.split(" ").includes(wanted.join("-"))
      : !wanted.length || wanted.some((each) => sources.split(" ").includes(each));
    item.hidden = !(inSources && terms.every((term) => text.includes(term)) && (!level || !own || level === own));
  }
  for (const count of all(".count")) {
    const items = all("[data-sources]", count.closest("details, section"));
    const shown = items.filter((item) => !item.hidden).length;
    count.textContent = shown === items.length ? shown : `${shown} of ${items.length}`;
  }
}

function reveal(element) {
  element.closest("details").open = true;
  const pane = element.closest(".pane");
  const offset = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollTop += offset - pane.clientHeight / 3;
}

function follow(link) {
  const line = document.getElementById(link.hash.slice(1));
  const numbers = link.dataset.rule?.split(" ") ?? [];
  const marks = numbers.flatMap((number) => all(`.pane [data-rule~="${number}"]`));
  for (const old of all(".chosen")) old.classList.remove("chosen");
  for (const each of [line, ...marks]) each.classList.add("chosen");
  inspector.replaceChildren(...numbers.map((n) => document.getElementById(`about-${n}`).content.cloneNode(true)));
  inspector.hidden = !numbers.length;
  const own = link.closest(".pane");
  if (!own) {
    const merged = marks.find((mark) => mark.closest("#sources"))?.hash.slice(1);
    if (merged) reveal(document.getElementById(merged));
    document.getElementById("text").scrollIntoView();
  }
  if (line.closest(".pane") === own) return;
  reveal(line);
  // The focus goes along, so that Enter leads there and back.
  const focus = marks.find((mark) => line.contains(mark)) ?? line.querySelector("a");
  focus?.focus({ preventScroll: true });
  focus?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link?.dataset.rival) {
    filters.reset();
    filters.elements.source.value = link.dataset.source;
    filters.elements.rival.value = link.dataset.rival;
    applyFilters();
  } else if (link?.matches("[data-rule], .n")) {
    // A step in the history, so that Back returns to the finding.
    if (!link.closest("#text")) history.pushState(null, "", link.hash);
    event.preventDefault();
    follow(link);
  }
});

filters.hidden = false;
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("reset", () => setTimeout(applyFilters));

let closed = [];
addEventListener("beforeprint", () => {
  closed = all("details.group:not([open])");
  for (const each of closed) each.open = true;
});
addEventListener("afterprint", () => {
  for (const each of closed) each.open = false;
});
