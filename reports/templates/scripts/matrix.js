// The op × target matrix.

function matrixView(state, selection) {
  if (!selection.count) return [nothingMatches()];
  const families = groupBy(selection.ops, ({ op }) => op.family).map((rows) =>
    h("tbody", {},
      h("tr", { class: "group" }, h("th", { scope: "rowgroup", colspan: selection.targets.length + 1 }, rows[0].op.family)),
      rows.map(({ op, checks }) => matrixRow(state, op, checks, selection.targets))));
  return [targetGrid("Op", selection.targets, families), legend(h("span", {}, "+3: three more are unsupported or unmapped, and not scored"))];
}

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
