// A check's inputs, the expected value and every target's answer, side by side.

function valuesSection(answers, chosen) {
  // A record keeps its worst sample, which need not be the same on every target.
  const samples = groupBy(answers.filter((answer) => answer.evidence), (answer) => answer.evidence.given)
    .sort((a, b) => b.includes(chosen) - a.includes(chosen));
  const why = answers.some((answer) => answer.leftOut)
    ? "These tensors were left out to keep the report small. They are in results.jsonl, and in the report of a rerun."
    : "No tensors were kept. A record has them when it fails on its values, or when they are all small.";
  const unseen = answers.filter(({ outcome, evidence }) => outcome.status === "pass" && !evidence);
  return [
    h("div", { class: "heading" }, h("h2", {}, "Values"), samples.length > 1 && quiet("Each target's worst sample")),
    samples.length ? samples.map((group) => sampleCard(group, chosen, samples.length > 1)) : h("p", { class: "card empty" }, why),
    samples.length > 0 && unseen.length > 0 && h("p", { class: "note" },
      `${unseen.map(({ target }) => target.name).join(", ")} passed. A pass keeps its tensors only when they are small.`),
  ];
}

function sampleCard(answers, chosen, numbered) {
  const { sample, attrs, inputs } = answers[0].evidence;
  const ordered = [...answers].sort((a, b) => (b === chosen) - (a === chosen));
  const all = ordered.flatMap(({ target, evidence }) => evidence.outputs.map((output) => ({ ...output, target })));
  const outputs = groupBy(all, ({ name, shape }) => `${name} ${shape}`);
  const small = outputs.map((group) => group.filter(({ got }) => got.length)).filter((group) => group.length);
  const large = all.filter(({ heat }) => heat.length);
  const apart = inputs.filter((input) => !small.some(([output]) => linesUp(input, output)));
  const settings = attrs.map(([name, value]) => `${name} = ${value}`).join(", ");
  return h("section", { class: "card sample" },
    (numbered || settings) && h("h3", {}, numbered && `Sample ${sample} `, settings && h("code", { class: "quiet" }, settings)),
    apart.length > 0 && h("div", { class: "tensors" }, apart.map(inputFigure)),
    small.map((group) => elementTable(group, inputs.filter((input) => linesUp(input, group[0])))),
    large.length > 0 && h("div", {}, h("div", { class: "tensors" }, heatFigures(large)), heatKey()));
}

const linesUp = (input, output) => `${input.shape}` === `${output.shape}` && input.values.length === output.got.length;

// A row for each element. Targets that gave the same answer share a column.
function elementTable(outputs, inputs) {
  const columns = inputs.map(({ name, dtype, values }) => ({ title: [h("b", {}, name), h("span", {}, dtype)], values }));
  // Targets that follow different conventions have different expected values.
  for (const alike of groupBy(outputs, ({ expected }) => expected)) {
    if (alike[0].expected.length) columns.push({ title: h("b", {}, "expected"), values: alike[0].expected, tone: "expected" });
    for (const same of groupBy(alike, ({ got, bad, dtype }) => `${dtype} ${got} ${bad}`)) {
      const retyped = same[0].dtype !== outputs[0].dtype && h("span", {}, same[0].dtype);
      columns.push({ title: [same.map(({ target }) => targetName(target)), retyped], values: same[0].got, bad: new Set(same[0].bad) });
    }
  }
  const { name, shape, got } = outputs[0];
  const cell = ({ values, bad, tone }, position) =>
    h("td", bad?.has(position) ? { class: "bad", title: "fails" } : { class: tone }, values[position]);
  const rows = range(got.length).map((position) =>
    h("tr", {}, h("th", { scope: "row", class: "quiet" }, indexAt(position, shape)), columns.map((column) => cell(column, position))));
  const head = h("tr", {}, h("th", { scope: "col" }, "index"), columns.map(({ title, tone }) => h("th", { scope: "col", class: tone }, title)));
  return h("figure", {},
    h("figcaption", {}, tensorName(outputs[0])),
    scrolling(name, h("table", { class: "values" }, h("thead", {}, head), h("tbody", {}, rows))));
}

function heatFigures(outputs) {
  return groupBy(outputs, ({ name, heat }) => `${name} ${heat}`).map((same) =>
    h("figure", {},
      h("figcaption", {}, tensorName(same[0]), same.map(({ target }) => h("div", {}, targetName(target)))),
      heatMap(same[0].heat)));
}
