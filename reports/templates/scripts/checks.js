// The checks of one op or one finding, worst first.

const PAGE_LENGTH = 100;

function checksHeading(state) {
  const finding = state.finding && data.findings[state.finding];
  const parent = h("a", { href: link({ view: finding ? "findings" : "matrix", ...filtersOf(state) }) }, finding ? "Findings" : "Matrix");
  const family = data.ops.find((op) => op.name === state.op)?.family;
  return [
    h("p", { class: "crumbs" }, parent, family && ` › ${family}`),
    h("h1", { class: "subject" }, finding?.title || state.op || "Checks"),
  ];
}

function checksView(state, selection, rowsInSight) {
  if (!selection.count) return [nothingMatches()];
  const checks = worstFirst(selection.ops.flatMap((row) => row.checks), selection.targets, state.on);
  const body = h("tbody");
  const more = h("button", { class: "more", onclick: () => addRows(PAGE_LENGTH) });
  function addRows(count) {
    const page = checks.slice(body.rows.length, body.rows.length + count);
    body.append(...page.map((check) => checkRow(state, check, selection)));
    more.hidden = body.rows.length === checks.length;
    more.textContent = `Show more (${number(checks.length - body.rows.length)} left)`;
  }
  addRows(rowsInSight);
  // The button is for the keyboard; scrolling to it is enough.
  new IntersectionObserver(([seen]) => seen.isIntersecting && addRows(PAGE_LENGTH)).observe(more);
  return [targetGrid("Check", selection.targets, body), more, legend()];
}

// Failures on the target whose cell was clicked lead.
function worstFirst(checks, targets, clicked) {
  const weights = data.outcomes.map((outcome) =>
    outcome ? { bad: 2, warn: 1, good: 0, plain: 0 }[toneOf(outcome)] + 2 * outcome.failsGate : 0);
  const weigh = (check) => Math.max(...targets.map((target) =>
    weights[data.cells[cellOf(check, target)]] * (target.name === clicked ? 10 : 1)));
  return checks.map((check) => [weigh(check), check]).sort((a, b) => b[0] - a[0]).map(([, check]) => check);
}

function checkRow(state, check, selection) {
  const id = data.checks[check];
  const opened = { view: "check", id, ...filtersOf(state) };
  const cell = (target) => {
    const outcome = outcomeOf(check, target);
    if (!outcome) return quiet("–");
    const href = link({ ...opened, on: target.name });
    return h("a", { class: cellClass(toneOf(outcome), outcome.failsGate), href, tabindex: -1 }, glyph(toneOf(outcome)), outcome.label);
  };
  const on = state.finding ? selection.targets.find((target) => selection.cells[cellOf(check, target)]).name : state.on;
  return h("tr", {},
    h("th", { scope: "row" }, h("a", { class: "mono", href: link({ ...opened, on }) }, state.op ? id.slice(state.op.length + 1) : id)),
    selection.targets.map((target) => h("td", {}, cell(target))));
}

function showFindings(selection) {
  let shown = 0;
  for (const item of byId("findings").children) {
    item.hidden = !data.findings[item.dataset.finding].cells.some((cell) => selection.cells[cell]);
    shown += !item.hidden;
  }
  byId("findings").hidden = !shown;
  byId("no-findings").hidden = shown > 0;
  byId("matches").value = counted(shown, "finding");
}
