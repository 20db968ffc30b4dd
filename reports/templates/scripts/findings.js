// Findings, each as far as the filters let it through. parts/macros.html has the same item for the overview.

const MOST_OPS_NAMED = 3;

function findingTitle({ symptom, cells }) {
  const ops = [...new Set(cells.map((cell) => data.checks[checkAt(cell)].split("/")[0]))];
  return `${ops.length <= MOST_OPS_NAMED ? ops.join(", ") : `${ops[0]}, ${ops[1]} and ${ops.length - 2} more ops`}: ${symptom}`;
}

const likelyCause = ({ likely }) => h("p", { class: "likely" }, h("b", {}, "Likely cause: "), likely);

function findingsTotal(selection) {
  const findings = selectedFindings(selection);
  return `${counted(findings.reduce((sum, { cells }) => sum + cells.length, 0), "failure")} in ${counted(findings.length, "finding")}`;
}

async function findingsView(state, selection, rowsInSight) {
  const findings = selectedFindings(selection);
  if (!findings.length) return [h("p", { class: "card empty" }, data.findings.length ? "No finding matches these filters." : "No check failed.")];
  const examples = await unpackOnce("examples");
  const list = h("ol", { class: "card findings", id: "findings" });
  return [list, paged(list, findings, (finding) => findingItem(state, finding, examples[finding.cells[0]]), rowsInSight)];
}

function findingItem(state, finding, [example, note]) {
  const [check, target] = [checkAt(finding.cells[0]), targetAt(finding.cells[0])];
  const outcome = outcomeOf(check, target);
  const tone = outcome.label === "inaccurate" ? "warn" : "bad";
  const modes = [...new Set(finding.cells.map(targetAt))].sort((a, b) => a.column - b.column).map(modeName);
  return h("li", { class: "finding" },
    h("span", { class: `glyph ${tone}`, "aria-hidden": true }, GLYPHS[tone]),
    h("div", { class: "what" },
      h("a", { class: "title", href: linkFrom(state, { view: "check", id: data.checks[check], on: target.name }) },
        h("b", {}, target.backend), ` ${findingTitle(finding)}`),
      finding.likely && likelyCause(finding),
      finding.reason && h("p", {}, finding.reason),
      note && h("p", {}, note),
      h("p", { class: "mono quiet" }, example)),
    h("span", { class: "where quiet" }, modes.join(", ")),
    h("a", { class: "size", href: linkFrom(state, { view: "checks", finding: finding.position }) }, counted(finding.cells.length, "failure")),
    pill(outcome.failsGate ? "bad" : "plain", outcome.standing));
}
