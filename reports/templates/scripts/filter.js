// Which checks and cells the filters let through.

// Every word must occur in the id, and `*` stands for anything.
function searchTest(query) {
  const words = query.toLowerCase().split(/\s+/).map((word) => word.split("*"));
  return (id) => {
    const text = id.toLowerCase();
    return words.every((pieces) => {
      let from = 0;
      return pieces.every((piece) => {
        const found = text.indexOf(piece, from);
        from = found + piece.length;
        return found >= 0;
      });
    });
  };
}

// Whether two targets of a group give different values; a target that gives none is left out.
function differ(groups, valueOf) {
  return (check) => groups.some((targets) => {
    let first;
    return targets.some((target) => {
      const value = valueOf(check, target);
      return value && value !== (first ??= value);
    });
  });
}

function checkTests(state, targets, only) {
  const modes = groupBy(targets, (target) => `${target.backend}/${target.device}`);
  const matches = searchTest(state.q ?? "");
  const executedLabel = (check, target) => outcomeOf(check, target)?.executed && outcomeOf(check, target).label;
  return [
    state.dtype && ((check) => data.dtypes[check] === state.dtype),
    state.check && ((check) => data.checkKinds[check] === state.check),
    state.q && ((check) => matches(data.checks[check])),
    only.has("targets-differ") && differ([targets], executedLabel),
    only.has("modes-differ") && differ(modes, (check, target) => outcomeOf(check, target)?.label),
    only.has("bits-differ") && differ(modes, (check, target) => data.bits[cellOf(check, target)]),
  ].filter(Boolean);
}

function outcomeTest(state, only) {
  return (outcome) => outcome
    && (!state.status || outcome.status === state.status)
    && (!state.kind || outcome.kind === state.kind)
    && (!only.has("failing") || outcome.failed)
    && (!only.has("new") || outcome.failsGate)
    && (!only.has("known") || (outcome.failed && outcome.standing === "known"))
    && (!only.has("advisory") || outcome.standing === "advisory");
}

// A check is selected when one of its cells is.
function select(state) {
  const only = new Set(listOf(state.only));
  const named = listOf(state.target);
  const targets = data.targets.filter((target) => !named.length || named.includes(target.name));
  const tests = checkTests(state, targets, only);
  const wanted = data.outcomes.map(outcomeTest(state, only));
  const inFinding = state.finding && new Set(data.findings[state.finding]?.cells);
  const cells = new Uint8Array(data.cells.length);
  const ops = [];
  for (const op of data.ops.filter(({ name }) => !state.op || name === state.op)) {
    const checks = [];
    for (let check = op.start; check < op.end; check++) {
      if (!tests.every((test) => test(check))) continue;
      let any = 0;
      for (const target of targets) {
        const cell = cellOf(check, target);
        if (wanted[data.cells[cell]] && (!inFinding || inFinding.has(cell))) any = cells[cell] = 1;
      }
      if (any) checks.push(check);
    }
    if (checks.length) ops.push({ op, checks });
  }
  return { targets, ops, cells, count: ops.reduce((sum, { checks }) => sum + checks.length, 0) };
}

const form = byId("filters");

function offerFilters() {
  const outcomes = data.outcomes.filter(Boolean);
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
    if (![...menu.options].some((option) => option.value === value)) menu.append(h("option", { value }, value));
    menu.value = value;
    menu.classList.toggle("set", Boolean(value));
  }
  for (const box of form.elements.only) box.checked = listOf(state.only).includes(box.value);
  byId("matches").value = `${counted(selection.count, "check")} of ${counted(selection.ops.length, "op")}`;
  byId("clear").hidden = !FILTERS.some((name) => state[name]);
}

function enteredFilters() {
  const entered = new FormData(form);
  return Object.fromEntries(FILTERS.map((name) => [name, entered.getAll(name).join(",")]));
}
