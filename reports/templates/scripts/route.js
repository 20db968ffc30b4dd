// All state lives in the URL fragment, so that any view can be linked.

const VIEWS = ["overview", "matrix", "checks", "check", "findings", "portability"];
const FILTERS = ["q", "target", "dtype", "check", "status", "kind", "only"];

function readState(address = location.hash) {
  const state = Object.fromEntries(new URLSearchParams(address.slice(1)));
  return { ...state, view: VIEWS.includes(state.view) ? state.view : "overview" };
}

function link(state) {
  const pairs = Object.entries(state).filter(([key, value]) => value && !(key === "view" && value === "overview"));
  return `#${new URLSearchParams(pairs).toString().replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}

// What a reader takes for one page: filters and the chosen target do not change it.
function placeOf(address) {
  const { view, op, finding, id } = readState(address);
  return [view, op, finding, id].join();
}

const filtersOf = (state) => Object.fromEntries(FILTERS.map((name) => [name, state[name]]));
const listOf = (value) => (value ? value.split(",") : []);
