// One check: how every target did, and all that is known about the chosen one.

async function checkView(state, selection) {
  const check = data.checks.indexOf(state.id);
  if (check < 0) return [lacking(`check ${state.id ?? ""}`)];
  const everywhere = await answersTo(check);
  const answers = everywhere.filter(({ target }) => selection.targets.includes(target) || target.name === state.on);
  const on = state.on ?? leadingTarget(check, selection)?.name;
  const chosen = answers.find(({ target }) => target.name === on);
  const op = opOf(check);
  const others = everywhere.length > answers.length
    && h("a", { href: link({ ...state, target: "", on: chosen?.target.name }) }, `Show ${counted(everywhere.length - answers.length, "other target")}.`);
  return [
    h("p", { class: "crumbs" },
      h("a", { href: linkFrom(state, { view: "matrix" }) }, "Matrix"), ` › ${op.family} › `,
      h("a", { href: linkFrom(state, { view: "checks", op: op.name }) }, op.name)),
    h("h1", { class: "subject" }, state.id),
    filterChips(state),
    !chosen && h("p", { class: "banner" }, `This check has no result on ${state.on ?? state.target}.`),
    h("div", { class: "split" }, answersTable(state, answers, chosen, others), chosen && answerPanel(state, selection, check, chosen)),
    chosen && valuesSection(answers, chosen),
  ];
}

function figure(text) {
  const value = Number(text);
  if (value !== 0 && (value < 0.001 || value >= 1e6)) return value.toExponential().replace("e+", "e");
  return value >= 1000 ? number(value) : String(value);
}

// The error is of finite results alone, and a check may fail for something else, so a failure is never green.
function errorMeter({ error, special, outcome }) {
  const isSpecial = outcome.failed && (outcome.kind === "special" || special > 0) && !(error >= 1);
  if (error == null && !isSpecial) return quiet("–");
  const bar = h("span");
  bar.style.width = `${isSpecial ? 100 : Math.min(1, error) * 100}%`;
  return h("span", { class: `meter ${!outcome.failed ? "good" : isSpecial || error >= 1 ? "bad" : "plain"}` },
    h("span", { class: "track", "aria-hidden": true }, bar), isSpecial ? "NaN, ∞ or −0" : `${figure(error)}×`);
}

function answersTable(state, answers, chosen, others) {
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
    h("p", { class: "note" }, "Choose a target for its details. Outputs with the same letter are bit-identical. ", others));
}

function answerPanel(state, selection, check, answer) {
  const { target, outcome, bad, judged, message, log, note, cause, worst, graph, blame } = answer;
  const finding = data.findings.find(({ cells }) => cells.includes(cellOf(check, target)));
  const titled = (title, content) => h("div", {}, h("h3", {}, title), content);
  return h("section", { class: "card panel" },
    h("header", {}, h("h2", {}, targetName(target)), outcomePill(outcome),
      outcome.standing !== "ok" && pill(outcome.failsGate ? "bad" : "plain", outcome.standing),
      bad > 0 && quiet(`${number(bad)} of ${counted(judged, "element")}`)),
    finding?.likely && likelyCause(finding),
    note && h("p", {}, note),
    cause && baselineReason(cause),
    message && h("pre", { tabindex: 0 }, message),
    graph && titled("The graph", graphText(graph)),
    blame && h("p", { class: "blame" }, h("b", {}, "Blame: "), blame),
    worst.length > 0 && worstTable(worst, outcome.failed),
    log && titled("The end of the log", h("pre", { tabindex: 0 }, log)),
    answerFacts(state, selection, finding, answer),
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

function answerFacts(state, selection, whole, { target, grade, route, kernels, computedIn, conventions }) {
  const finding = selectedFindings(selection).find(({ position }) => position === whole?.position);
  const facts = [
    ["Finding", finding && h("a", { href: linkFrom(state, { view: "checks", finding: finding.position }) },
      `${findingTitle(finding)} (${counted(finding.cells.length, "failure")})`)],
    ["Grade", grade],
    ["Declared arithmetic", data.arithmetic[target.column]],
    ["Binding", route],
    ["Computed in", computedIn],
    ["Kernels", kernels && h("code", {}, kernels.join(", ") || "none")],
    ["Conventions", conventions.map((pair) => pair.join(": ")).join("; ")],
  ].filter(([, value]) => value);
  return facts.length > 0 && h("dl", { class: "pairs" }, facts.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}

const shellWord = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

function commandLines(id, { commands: [rerun, repro, folder], outcome }) {
  const line = (name, command) => {
    const text = h("pre", {}, command);
    const button = h("button", { "aria-label": `Copy the ${name} command`, onclick: () => copy(text, button) }, "Copy");
    return h("div", { class: "command" }, quiet(name), text, button);
  };
  return [
    line("rerun", rerun.replace(/@ID@$/, () => shellWord(id.replace(/[*?[]/g, "[$&]")))),
    outcome.failed && repro && line("repro", repro.replace("@ID@", () => shellWord(id))),
    folder && h("p", { class: "note" }, "Run them in ", h("code", {}, folder), "."),
  ];
}
