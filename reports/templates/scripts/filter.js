// Which checks and cells the filters let through. Every count and link of every view comes from `select`.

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

function idTests(state) {
  const matches = searchTest(state.q ?? "");
  return [
    state.dtype && ((check) => data.dtypes[check] === state.dtype),
    state.check && ((check) => data.checkKinds[check] === state.check),
    state.q && ((check) => matches(data.checks[check])),
  ].filter(Boolean);
}

const modesOf = (targets) => groupBy(targets, (target) => `${target.backend}/${target.device}`);

function differenceTests(targets, only) {
  const executedLabel = (check, target) => outcomeOf(check, target)?.executed && outcomeOf(check, target).label;
  return [
    only.has("targets-differ") && differ([targets], executedLabel),
    only.has("modes-differ") && differ(modesOf(targets), (check, target) => outcomeOf(check, target)?.label),
    only.has("bits-differ") && differ(modesOf(targets), (check, target) => data.bits[cellOf(check, target)]),
  ].filter(Boolean);
}

function outcomeTests(state, only) {
  return [
    state.status && ((outcome) => outcome.status === state.status),
    state.kind && ((outcome) => outcome.kind === state.kind),
    only.has("failing") && ((outcome) => outcome.failed),
    only.has("new") && ((outcome) => outcome.failsGate),
    only.has("known") && ((outcome) => outcome.failed && outcome.standing === "known"),
    only.has("advisory") && ((outcome) => outcome.standing === "advisory"),
    (only.has("not-run") || only.has("missing")) && ((outcome) => !outcome.executed),
  ].filter(Boolean);
}

// A result is one check on one target, and a check is selected when one of its results is.
// An op's `named` checks are those whose ids match, whatever came of them.
function select(state) {
  const only = new Set(listOf(state.only));
  const names = listOf(state.target);
  const targets = data.targets.filter((target) => !names.length || names.includes(target.name));
  const [ofId, ofDifference, ofOutcome] = [idTests(state), differenceTests(targets, only), outcomeTests(state, only)];
  const wanted = data.outcomes.map((outcome) => outcome?.asked && ofOutcome.every((test) => test(outcome)));
  const inFinding = state.finding && new Set(findingOf(state)?.cells);
  const cells = new Uint8Array(data.cells.length);
  const ops = [];
  let results = 0;
  for (const op of data.ops.filter(({ name }) => !state.op || name === state.op)) {
    const named = op.checks.filter((check) => ofId.every((test) => test(check)));
    const columns = targets.filter((target) => !only.has("missing") || !named.some((check) => outcomeOf(check, target)?.executed));
    const checks = named.filter((check) => {
      if (!ofDifference.every((test) => test(check))) return false;
      const before = results;
      for (const target of columns) {
        const cell = cellOf(check, target);
        if (wanted[data.cells[cell]] && (!inFinding || inFinding.has(cell))) results += cells[cell] = 1;
      }
      return results > before;
    });
    if (checks.length) ops.push({ op, checks, named });
  }
  const count = ops.reduce((sum, { checks }) => sum + checks.length, 0);
  return { targets, ops, cells, count, results, byOutcome: ofOutcome.length > 0 };
}

const findingOf = (state) => data.findings.find(({ position }) => position === state.finding);

// The selected failures of each finding that has some, the most telling one first.
const selectedFindings = (selection) => data.findings
  .map((finding) => ({ ...finding, cells: finding.cells.filter((cell) => selection.cells[cell]) }))
  .filter(({ cells }) => cells.length);

// What a link names and this report lacks. Nothing else is shown in its place.
function unknownParts(state) {
  const targets = [...listOf(state.target), ...(state.on ? [state.on] : [])];
  return [
    ...targets.filter((name) => !data.targets.some((target) => target.name === name)).map((name) => `target ${name}`),
    state.op && !data.ops.some(({ name }) => name === state.op) && `op ${state.op}`,
    state.finding && !findingOf(state) && `finding ${state.finding}`,
    ...listOf(state.only).filter((word) => !(word in TOGGLES)).map((word) => `filter ${word}`),
  ].filter(Boolean);
}
