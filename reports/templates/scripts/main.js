// Draws the view that the URL names.

const DRAWN = { overview: matrixView, matrix: matrixView, checks: checksView, check: checkView };
const ROW_HEIGHT = 27; // px, at least
const scrollPositions = new Map(); // by place, for the way back
let place;

async function draw() {
  const address = location.hash;
  const state = readState();
  const selection = form.dataset.views.split(" ").includes(state.view) && select(state);
  const next = placeOf(address);
  const top = next === place ? scrollY : scrollPositions.get(next) ?? 0;
  const nodes = (await DRAWN[state.view]?.(state, selection, Math.ceil((top + innerHeight) / ROW_HEIGHT))) ?? [];
  if (address !== location.hash) return; // a later draw has taken over

  const [focused, scrolled] = [document.activeElement.id, scrollY];
  byId("drawn").replaceChildren(h("div", {}, nodes));
  if (selection) showFilters(state, selection);
  if (state.view === "checks") byId("checks-heading").replaceChildren(...checksHeading(state));
  if (state.view === "findings") showFindings(selection);
  showView(state);
  fitTables();

  if (place && next !== place) {
    scrollPositions.set(place, scrolled);
    document.querySelector("main").focus({ preventScroll: true });
    scrollTo(0, top);
  } else if (focused) byId(focused)?.focus({ preventScroll: true });
  place = next;
  document.body.dataset.drawn = address;
}

function showView(state) {
  for (const part of document.querySelectorAll("[data-views]")) part.hidden = !part.dataset.views.split(" ").includes(state.view);
  for (const tab of document.querySelectorAll("[data-tab]")) {
    const views = tab.dataset.tab.split(" ");
    tab.ariaCurrent = views.includes(state.view) ? "page" : null;
    if (["matrix", "findings"].includes(views[0])) tab.href = link({ view: views[0], ...filtersOf(state) });
  }
}

function fitTables() {
  for (const frame of document.querySelectorAll(".sticky")) {
    frame.classList.toggle("fits", frame.firstElementChild.offsetWidth <= frame.clientWidth);
  }
}

// Filters replace the history entry, so that Back leaves the view and does not undo keystrokes.
const applyFilters = (filters) => location.replace(link({ ...readState(), ...filters }));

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
byId("static").remove();
document.querySelector("nav").hidden = false;
offerFilters();
await draw();
