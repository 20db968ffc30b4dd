// Draws the view that the URL names.

const DRAWN = {
  overview: matrixView, matrix: matrixView, checks: checksView, check: checkView,
  findings: findingsView, support: supportView, portability: portabilityView,
};
const ROW_HEIGHT = 27; // px, at least
const scrollPositions = new Map(); // by place, for the way back
let place;

async function draw() {
  const address = location.hash;
  const state = readState();
  const selection = select(state);
  const next = placeOf(address);
  const top = next === place ? scrollY : scrollPositions.get(next) ?? 0;
  const unknown = unknownParts(state);
  const nodes = unknown.length ? wayOut(state, unknown) : await DRAWN[state.view](state, selection, Math.ceil((top + innerHeight) / ROW_HEIGHT));
  if (address !== location.hash) return; // a later draw has taken over

  const [focused, scrolled] = [document.activeElement, scrollY];
  byId("drawn").replaceChildren(h("div", {}, nodes));
  showFilters(state, selection);
  if (state.view === "checks") byId("checks-heading").replaceChildren(h("div", {}, checksHeading(state, selection)));
  showView(state, state.op || state.finding ? select(filtersOf(state)) : selection);
  fitTables();

  if (place && next !== place) {
    scrollPositions.set(place, scrolled);
    if (!form.contains(focused) || form.hidden) document.querySelector("main").focus({ preventScroll: true });
    scrollTo(0, top);
  } else if (focused.id) byId(focused.id)?.focus({ preventScroll: true });
  place = next;
  document.body.dataset.drawn = address;
}

function wayOut(state, unknown) {
  const known = state.view === "check" ? { view: "check", id: state.id } : { view: state.view };
  return [unknown.map(lacking), h("p", { class: "remark" }, h("a", { href: link(known) }, "Show what it has"), ".")];
}

function showView(state, selection) {
  for (const part of document.querySelectorAll("[data-views]")) part.hidden = !part.dataset.views.split(" ").includes(state.view);
  for (const tab of document.querySelectorAll("[data-tab]")) {
    const views = tab.dataset.tab.split(" ");
    tab.ariaCurrent = views.includes(state.finding ? "findings" : state.view) ? "page" : null;
    if (views[0] !== "overview") tab.href = linkFrom(state, { view: views[0] });
  }
  document.querySelector("nav .count").textContent = number(selectedFindings(selection).length);
}

function fitTables() {
  for (const frame of document.querySelectorAll(".sticky")) {
    frame.classList.toggle("fits", frame.firstElementChild.offsetWidth <= frame.clientWidth);
  }
}

// Filters replace the history entry, so that Back leaves the view and does not undo keystrokes.
function applyFilters(filters) {
  const state = readState();
  if (state.view === "overview") location.assign(link({ view: "matrix", ...filters }));
  else location.replace(link({ ...state, on: filters.target === (state.target ?? "") && state.on, ...filters }));
}

form.addEventListener("input", () => applyFilters(enteredFilters()));
form.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => {
  applyFilters(filtersOf({}));
  form.elements.q.focus();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || form.hidden || event.target === form.elements.q) return;
  event.preventDefault();
  form.elements.q.focus();
});
addEventListener("click", (event) => {
  // Only Back returns to where the reader was.
  if (event.target.closest("a")) scrollPositions.delete(placeOf(event.target.closest("a").hash));
});
addEventListener("hashchange", draw);
new ResizeObserver(() => requestAnimationFrame(fitTables)).observe(document.body);

history.scrollRestoration = "manual";
for (const part of document.querySelectorAll(".scriptless")) part.remove();
for (const anchor of document.querySelectorAll("[data-link]")) anchor.setAttribute("href", anchor.dataset.link);
document.querySelector("nav").hidden = false;
offerFilters();
await draw();
