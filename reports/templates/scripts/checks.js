// The checks of one op or one finding, worst first.

function checksHeading(state, selection) {
  const finding = state.finding && (selectedFindings(selection)[0] ?? findingOf(state));
  const parent = h("a", { href: linkFrom(state, { view: finding ? "findings" : "matrix" }) }, finding ? "Findings" : "Matrix");
  const family = data.ops.find((op) => op.name === state.op)?.family;
  return [
    h("p", { class: "crumbs" }, parent, family && ` › ${family}`),
    h("h1", { class: "subject" }, finding ? findingTitle(finding) : state.op || "Checks"),
    finding?.likely && likelyCause(finding),
  ];
}

function checksView(state, selection, rowsInSight) {
  if (!selection.count) return [nothingMatches()];
  const weighed = selection.ops.flatMap((row) => row.checks).map((check) => {
    const target = leadingTarget(check, selection, state.on);
    return { check, target, weight: weightOf(check, target, selection) + (target.name === state.on ? 100 : 0) };
  });
  const body = h("tbody");
  const more = paged(body, weighed.sort((a, b) => b.weight - a.weight), (row) => checkRow(state, selection, row), rowsInSight);
  return [targetGrid("Check", selection.targets, body), more, legend()];
}

const TONE_WEIGHTS = { bad: 4, warn: 3, good: 2, plain: 1 };

function weightOf(check, target, selection) {
  const outcome = outcomeOf(check, target);
  return outcome ? 10 * selection.cells[cellOf(check, target)] + TONE_WEIGHTS[toneOf(outcome)] + 4 * outcome.failsGate : 0;
}

// The target that a check opens on: of the selected results, that of the column clicked, or else the gravest.
function leadingTarget(check, selection, clicked) {
  const weigh = (target) => weightOf(check, target, selection) + (target.name === clicked && selection.cells[cellOf(check, target)] ? 100 : 0);
  return selection.targets.reduce((best, target) => (weigh(target) > (best ? weigh(best) : 0) ? target : best), undefined);
}

function checkRow(state, selection, { check, target: leading }) {
  const id = data.checks[check];
  const on = (target) => linkFrom(state, { view: "check", id, on: target.name });
  const cell = (target) => {
    const outcome = outcomeOf(check, target);
    if (!outcome) return quiet("–");
    const classes = selection.cells[cellOf(check, target)] ? cellClass(toneOf(outcome), outcome.failsGate) : "cell plain aside";
    return h("a", { class: classes, href: on(target) }, glyph(toneOf(outcome)), outcome.label);
  };
  return h("tr", {},
    h("th", { scope: "row" }, h("a", { class: "mono", href: on(leading) }, breakable(state.op ? id.slice(state.op.length + 1) : id))),
    selection.targets.map((target) => h("td", {}, cell(target))));
}
