// The filters' controls.

const form = byId("filters");
const TOGGLES = Object.setPrototypeOf(Object.fromEntries([...form.elements.only].map((box) => [box.value, box.parentElement.textContent])), null);

function offerFilters() {
  const outcomes = data.outcomes.filter((outcome) => outcome?.asked);
  const choices = {
    target: data.targets.map((target) => target.name),
    dtype: data.dtypes,
    check: data.checkKinds,
    status: outcomes.map((outcome) => outcome.status),
    kind: outcomes.map((outcome) => outcome.kind),
  };
  for (const [name, values] of Object.entries(choices)) {
    const distinct = [...new Set(values)].filter(Boolean).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    form.elements[name].append(...distinct.map((value) => h("option", { value }, value)));
  }
}

function showFilters(state, selection) {
  if (form.elements.q.value !== (state.q ?? "")) form.elements.q.value = state.q ?? "";
  for (const menu of form.querySelectorAll("select")) {
    const value = state[menu.name] ?? "";
    // A link may name what the menu lacks, such as two targets.
    menu.querySelector(".linked")?.remove();
    if (![...menu.options].some((option) => option.value === value)) menu.append(h("option", { value, class: "linked" }, value));
    menu.value = value;
    menu.classList.toggle("set", Boolean(value));
  }
  for (const box of form.elements.only) {
    box.checked = listOf(state.only).includes(box.value);
    box.parentElement.hidden = "idle" in box.dataset && !box.checked;
  }
  byId("matches").value = state.view === "findings" ? findingsTotal(selection)
    : `${counted(selection.results, "result")} of ${counted(selection.count, "check")} in ${counted(selection.ops.length, "op")}`;
  byId("clear").hidden = !isFiltered(state);
}

function enteredFilters() {
  const entered = new FormData(form);
  return Object.fromEntries(FILTERS.map((name) => [name, entered.getAll(name).join(",")]));
}

// For a view that has no room for the form. Each is a link that takes its filter off.
function filterChips(state) {
  const chips = FILTERS.flatMap((name) => (name === "q" ? [state.q].filter(Boolean) : listOf(state[name])).map((value) => {
    const rest = name === "q" ? "" : listOf(state[name]).filter((other) => other !== value).join();
    const text = name === "only" ? TOGGLES[value] : `${name === "q" ? "search" : name}: ${value}`;
    return h("a", { class: "pill plain", href: link({ ...state, [name]: rest }), title: "Take this filter off" }, `${text} ✕`);
  }));
  return chips.length > 0 && h("p", { class: "chips" }, quiet("Filters"), chips);
}
