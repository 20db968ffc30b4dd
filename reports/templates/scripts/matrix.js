// The op × target matrix.

const ROWS_AT_ONCE = 30;
const PAUSE = 120; // ms between batches of rows, in which the next keystroke gets its turn

// Laying out every row takes longer than filtering does, so those below the window follow in batches.
function matrixView(state, selection, rowsInSight) {
  if (!selection.count) return [nothingMatches()];
  const { targets } = selection;
  const grid = targetGrid("Op", targets);
  const table = grid.firstElementChild;
  const waiting = [...selection.ops];
  let family;
  function addRows(count) {
    for (const { op, checks } of waiting.splice(0, count)) {
      if (op.family !== family) table.append(familyBody((family = op.family), targets));
      table.lastElementChild.append(matrixRow(state, op, checks, targets));
    }
    const goOn = () => table.isConnected && addRows(ROWS_AT_ONCE);
    if (waiting.length) requestAnimationFrame(() => setTimeout(() => setTimeout(goOn, PAUSE))); // counted from the paint
  }
  addRows(rowsInSight);
  return [grid, legend(h("span", {}, "+3: three more are unsupported or unmapped, and not scored"))];
}

const familyBody = (family, targets) =>
  h("tbody", {}, h("tr", { class: "group" }, h("th", { scope: "rowgroup", colspan: targets.length + 1 }, family)));

function matrixRow(state, op, checks, targets) {
  const opened = { view: "checks", op: op.name, ...filtersOf(state) };
  return h("tr", {},
    h("th", { scope: "row" }, h("a", { href: link(opened) }, op.name)),
    targets.map((target) => h("td", {}, matrixCell(tally(checks, target), link({ ...opened, on: target.name })))));
}

// Each outcome that occurs, with its count, the commonest first.
function tally(checks, target) {
  const counts = new Uint32Array(data.outcomes.length);
  for (const check of checks) counts[data.cells[cellOf(check, target)]]++;
  return data.outcomes
    .map((outcome, position) => ({ outcome, count: counts[position] }))
    .filter(({ outcome, count }) => outcome && count)
    .sort((a, b) => b.count - a.count);
}

function matrixCell(counts, href) {
  if (!counts.length) return quiet("–");
  const total = (test) => counts.reduce((sum, { outcome, count }) => sum + (test(outcome) ? count : 0), 0);
  const passed = total((outcome) => outcome.status === "pass");
  const scored = passed + total((outcome) => outcome.failed);
  const notRun = total((outcome) => !outcome.executed);
  const fresh = total((outcome) => outcome.failsGate);
  const tone = ["bad", "warn", "good"].find((name) => total((outcome) => toneOf(outcome) === name)) ?? "plain";
  const labels = [...new Set(counts.map(({ outcome }) => outcome.label))];
  const title = labels.map((label) => `${number(total((outcome) => outcome.label === label))} ${label}`).join(", ")
    + (fresh ? `; ${number(fresh)} new or worse` : "");
  // Out of the tab order: the row's name opens the same checks.
  return h("a", { class: cellClass(tone, fresh), href, title, "aria-label": title, tabindex: -1 },
    glyph(tone), scored ? [`${passed}/${scored}`, notRun > 0 && h("small", {}, ` +${notRun}`)] : labels[0]);
}
