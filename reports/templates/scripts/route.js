// All state lives in the URL fragment, so that any view can be linked.

const VIEWS = ["overview", "matrix", "checks", "check", "findings", "support", "portability"];
const FILTERS = ["q", "target", "dtype", "check", "status", "kind", "only"];

// The overview is of the whole run, so with a filter it gives way to the matrix.
function readState(address = location.hash) {
  const state = Object.fromEntries(new URLSearchParams(address.slice(1)));
  const view = VIEWS.includes(state.view) ? state.view : "overview";
  return { ...state, view: view === "overview" && isFiltered(state) ? "matrix" : view };
}

function link(state) {
  const pairs = Object.entries(state).filter(([key, value]) => value && !(key === "view" && value === "overview"));
  return `#${new URLSearchParams(pairs).toString().replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}

// Every link between views is made by this, so that none drops a filter.
const linkFrom = (state, place) => link({ ...place, ...filtersOf(state), ...place });

// What a reader takes for one page: filters and the chosen target do not change it.
function placeOf(address) {
  const { view, op, finding, id } = readState(address);
  return [view, op, finding, id].join();
}

const filtersOf = (state) => Object.fromEntries(FILTERS.map((name) => [name, state[name]]));
const isFiltered = (state) => FILTERS.some((name) => state[name]);
const listOf = (value) => (value ? value.split(",") : []);
