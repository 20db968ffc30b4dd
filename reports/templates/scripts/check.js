// One check: how every target did, and all that is known about the chosen one.

async function checkView(state) {
  const check = data.checks.indexOf(state.id);
  if (check < 0) return [h("p", { class: "banner" }, `This report has no check ${state.id ?? ""}.`)];
  const answers = await answersTo(check);
  const chosen = answers.find(({ target }) => target.name === state.on)
    ?? answers.find(({ outcome }) => outcome.failsGate)
    ?? answers.find(({ outcome }) => outcome.failed)
    ?? answers.find(({ outcome }) => outcome.executed)
    ?? answers[0];
  const op = opOf(check);
  return [
    h("p", { class: "crumbs" },
      h("a", { href: link({ view: "matrix", ...filtersOf(state) }) }, "Matrix"), ` › ${op.family} › `,
      h("a", { href: link({ view: "checks", op: op.name, ...filtersOf(state) }) }, op.name)),
    h("h1", { class: "subject" }, state.id),
    h("div", { class: "split" }, answersTable(state, answers, chosen), answerPanel(check, chosen)),
    valuesSection(answers, chosen),
  ];
}

function figure(text) {
  const value = Number(text);
  if (value !== 0 && (value < 0.001 || value >= 1e6)) return value.toExponential().replace("e+", "e");
  return value >= 1000 ? number(value) : String(value);
}

function errorMeter({ error, outcome }) {
  if (error == null) return quiet("–");
  const bar = h("span");
  bar.style.width = `${Math.min(1, error) * 100}%`;
  return h("span", { class: `meter ${outcome.failed && error >= 1 ? "bad" : "good"}` },
    h("span", { class: "track", "aria-hidden": true }, bar), `${figure(error)}×`);
}

function answersTable(state, answers, chosen) {
  const rows = answers.map((answer) => {
    const { target, outcome, ulp, bits } = answer;
    const href = link({ ...state, on: target.name });
    return h("tr", { class: answer === chosen && "chosen" },
      h("th", { scope: "row" }, h("a", { href, id: `on-${target.column}`, "aria-current": answer === chosen }, targetName(target))),
      h("td", {}, outcomePill(outcome)),
      h("td", {}, errorMeter(answer)),
      h("td", {}, ulp == null ? quiet("–") : figure(ulp)),
      h("td", { class: "quiet" }, bits ? String.fromCharCode(64 + bits) : "–"));
  });
  const table = h("table", { class: "answers" }, headings("Target", "Result", "Error / allowance", "ULP", "Bits"), h("tbody", {}, rows));
  return h("div", {}, scrolling("Targets", table, "card"),
    h("p", { class: "note" }, "Choose a target for its details. Outputs with the same letter are bit-identical."));
}

function answerPanel(check, answer) {
  const { target, outcome, bad, judged, message, log, note, cause, worst, graph, blame } = answer;
  const titled = (title, content) => h("div", {}, h("h3", {}, title), content);
  return h("section", { class: "card panel" },
    h("header", {}, h("h2", {}, targetName(target)), outcomePill(outcome),
      outcome.standing !== "ok" && pill(outcome.failsGate ? "bad" : "plain", outcome.standing),
      bad > 0 && quiet(`${number(bad)} of ${counted(judged, "element")}`)),
    note && h("p", {}, note),
    cause && baselineReason(cause),
    message && h("pre", { tabindex: 0 }, message),
    graph && titled("The graph", graphText(graph)),
    blame && h("p", { class: "blame" }, h("b", {}, "Blame: "), blame),
    worst.length > 0 && worstTable(worst, outcome.failed),
    log && titled("The end of the log", h("pre", { tabindex: 0 }, log)),
    answerFacts(check, answer),
    commandLines(data.checks[check], answer));
}

function graphText([text, blamed]) {
  const line = (content, at) => h("li", {}, blamed.includes(at) ? h("mark", { title: "This step fails alone" }, content) : content);
  return h("ol", { class: "graph", tabindex: 0 }, text.trimEnd().split("\n").map(line));
}

function baselineReason([reason, category, address, expires]) {
  return h("p", { class: "reason" }, h("b", {}, category && category !== reason ? `Baseline (${category}): ` : "Baseline: "), reason, " ",
    address && h("a", { href: address, rel: "noreferrer" }, address), expires && quiet(` Expires ${expires}.`));
}

// A column for each element, so that the digits of expected and got line up.
function worstTable(elements, failed) {
  const names = [...new Set(elements.flatMap(({ inputs }) => Object.keys(inputs)))];
  const row = (name, valueOf, tone) =>
    h("tr", {}, h("th", { scope: "row" }, name), elements.map((element) => h("td", { class: tone }, valueOf(element))));
  const places = elements.map(({ output, index }) => output + (index.length ? bracketed(index) : ""));
  return scrolling("Worst elements", h("table", { class: "values worst" }, headings("Worst at", places), h("tbody", {},
    names.map((name) => row(name, ({ inputs }) => inputs[name])),
    row("expected", ({ expected }) => expected, "expected"),
    row("got", ({ got }) => got, failed && "bad"),
    row("allowance", ({ allowance }) => allowance))));
}

function answerFacts(check, { target, grade, route, kernels, computedIn, conventions }) {
  const position = data.findings.findIndex(({ cells }) => cells.includes(cellOf(check, target)));
  const finding = data.findings[position];
  const facts = [
    ["Finding", finding && h("a", { href: link({ view: "checks", finding: String(position) }) },
      `${finding.title} (${counted(finding.cells.length, "failure")})`)],
    ["Grade", grade],
    ["Binding", route],
    ["Computed in", computedIn],
    ["Kernels", kernels && h("code", {}, kernels.join(", ") || "none")],
    ["Conventions", conventions.map((pair) => pair.join(": ")).join("; ")],
  ].filter(([, value]) => value);
  return facts.length > 0 && h("dl", { class: "pairs" }, facts.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}

const shellWord = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

function commandLines(id, { commands: [rerun, repro], outcome }) {
  const line = (name, command) => {
    const text = h("pre", {}, command);
    const button = h("button", { "aria-label": `Copy the ${name} command`, onclick: () => copy(text, button) }, "Copy");
    return h("div", { class: "command" }, quiet(name), text, button);
  };
  return [
    line("rerun", rerun.replace(/@ID@$/, () => shellWord(id.replace(/[*?[]/g, "[$&]")))),
    outcome.failed && repro && line("repro", repro.replace("@ID@", () => shellWord(id))),
  ];
}

// Pages served over plain HTTP have no clipboard; the text is then left selected.
async function copy(text, button) {
  getSelection().selectAllChildren(text);
  const copied = await navigator.clipboard?.writeText(text.textContent).then(() => true, () => false);
  button.textContent = copied ? "Copied" : "Selected";
}
