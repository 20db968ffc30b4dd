// The op × target matrix.

const ROWS_AT_ONCE = 30;
const PAUSE = 120; // ms between batches of rows, in which the next keystroke gets its turn

function matrixView(state, selection, rowsInSight) {
  if (!selection.count) return [nothingMatches()];
  const frame = targetGrid("Op", selection.targets);
  fillWithOps(frame, selection.ops, rowsInSight, (row) => matrixRow(state, selection, row));
  const key = selection.byOutcome
    ? "3 of 86: three of the op's 86 checks match the filters"
    : "35/86 +3: 35 of 86 passed, and three more were unsupported or unmapped";
  return [missingOpsRemark(state), frame, legend(h("span", {}, key))];
}

// Laying out every row takes longer than filtering does, so those below the window follow in batches.
function fillWithOps(frame, rows, rowsInSight, cellsOf) {
  const table = frame.firstElementChild;
  const waiting = [...rows];
  let family;
  function addRows(count) {
    for (const row of waiting.splice(0, count)) {
      if (row.op.family !== family) table.append(h("tbody", {}, groupRow((family = row.op.family), table.rows[0].cells.length - 1)));
      const [name, ...cells] = cellsOf(row);
      table.lastElementChild.append(h("tr", {}, h("th", { scope: "row" }, name), cells.map((cell) => h("td", {}, cell))));
    }
    const goOn = () => table.isConnected && addRows(ROWS_AT_ONCE);
    if (waiting.length) requestAnimationFrame(() => setTimeout(() => setTimeout(goOn, PAUSE))); // counted from the paint
  }
  addRows(rowsInSight);
}

// Whoever filters by what did not run is mostly after the ops that are missing.
function missingOpsRemark(state) {
  const only = listOf(state.only);
  if (only.includes("missing") || !(NOT_EXECUTED.includes(state.status) || only.includes("not-run"))) return false;
  const missing = { ...state, status: "", only: [...only.filter((word) => word !== "not-run"), "missing"].join() };
  return h("p", { class: "remark" }, "An op is listed if any of its checks did not run, and may work in the others. ",
    h("a", { href: link(missing) }, `Ops that never run on a target: ${number(select(missing).ops.length)}`), ". ",
    h("a", { href: linkFrom(state, { view: "support", status: "", only: "" }) }, "Support by dtype"), ".");
}

function matrixRow(state, selection, row) {
  const opened = { view: "checks", op: row.op.name };
  const cells = selection.targets.map((target) => {
    const selected = tally(row.checks.filter((check) => selection.cells[cellOf(check, target)]), target);
    return matrixCell(selected, tally(row.named, target), selection.byOutcome, linkFrom(state, { ...opened, on: target.name }));
  });
  return [h("a", { href: linkFrom(state, opened) }, breakable(row.op.name)), ...cells];
}

// What came of some checks on one target. `labels` has the commonest first.
function tally(checks, target) {
  const counts = new Uint32Array(data.outcomes.length);
  for (const check of checks) counts[data.cells[cellOf(check, target)]]++;
  const found = data.outcomes
    .map((outcome, position) => ({ outcome, count: counts[position] }))
    .filter(({ outcome, count }) => count && outcome?.asked)
    .sort((a, b) => b.count - a.count);
  const total = (test) => found.reduce((sum, { outcome, count }) => sum + (test(outcome) ? count : 0), 0);
  const labels = [...new Set(found.map(({ outcome }) => outcome.label))];
  return {
    labels,
    all: total(() => true),
    ran: total((outcome) => outcome.executed),
    passed: total((outcome) => outcome.status === "pass"),
    failed: total((outcome) => outcome.failed),
    fresh: total((outcome) => outcome.failsGate),
    tone: ["bad", "warn", "good"].find((name) => total((outcome) => toneOf(outcome) === name)) ?? "plain",
    inWords: labels.map((label) => `${number(total((outcome) => outcome.label === label))} ${label}`).join(", "),
  };
}

// A bare status is said only of an op whose checks all have it.
function matrixCell({ all, ran, passed, failed, fresh, tone, labels, inWords }, named, byOutcome, href) {
  if (!all) return quiet(named.all ? "0" : "–");
  const title = inWords + (all < named.all ? `, of ${counted(named.all, "check")}` : "") + (fresh ? `; ${number(fresh)} new or worse` : "");
  const text = all === named.all && !passed && !failed ? labels[0]
    : byOutcome || !(passed + failed) ? [number(all), h("small", {}, ` of ${number(named.all)}`)]
    : [`${passed}/${passed + failed}`, all > ran && h("small", {}, ` +${all - ran}`)];
  return h("a", { class: cellClass(tone, fresh), href, title, "aria-label": title }, glyph(tone), text);
}
