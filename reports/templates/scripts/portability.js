// Where the selected targets legitimately differ. parts/portability.html has the same for the whole run, without scripts.

const MOST_OPS_LISTED = 6;

async function portabilityView(state, selection) {
  const heading = (title, remark) => h("div", { class: "heading" }, h("h2", {}, title), quiet(remark));
  return [
    heading("Bit-identical modes", "Unequal bits are no failure, but results then depend on the mode"),
    modePairsTable(state, selection),
    heading("Conventions", "Where an op allows several answers, the one that each target gave"),
    conventionsTable(state, selection, await unpackOnce("conventions")),
  ];
}

const withCommas = (nodes) => nodes.flatMap((node, at) => (at ? [", ", node] : [node]));

function modePairsTable(state, selection) {
  const pairs = modesOf(selection.targets).flatMap((modes) => modes.flatMap((one, at) => modes.slice(at + 1).map((other) => [one, other])));
  if (!pairs.length) return h("p", { class: "card empty" }, isFiltered(state) ? "The filters leave no two modes of one backend." : "No backend ran in more than one mode.");
  const rows = pairs.map((pair) => {
    const both = { target: pair.map(({ name }) => name).join() };
    const differing = { ...both, only: [...new Set([...listOf(state.only), "bits-differ"])].join() };
    const compared = select({ ...state, ...both }).ops.flatMap(({ checks }) => checks)
      .filter((check) => pair.every((target) => data.bits[cellOf(check, target)])).length;
    const { count, ops } = select({ ...state, ...differing });
    const often = ops.sort((a, b) => b.checks.length - a.checks.length).slice(0, MOST_OPS_LISTED).map(({ op, checks }) =>
      [h("a", { href: linkFrom(state, { view: "checks", op: op.name, ...differing }) }, op.name), "\u00a0", quiet(number(checks.length))]);
    return h("tr", {},
      h("th", { scope: "row", class: "prose" }, targetName(pair[0]), " ", quiet("and"), ` ${pair[1].mode}`),
      h("td", { class: "number" }, number(compared)),
      h("td", { class: "number" }, count ? h("a", { href: linkFrom(state, { view: "matrix", ...differing }) }, number(count)) : "0"),
      h("td", { class: "prose" }, count ? withCommas(often) : quiet(compared ? "identical throughout" : "nothing ran on both")));
  });
  return scrolling("Bit-identical modes", h("table", { class: "mode-pairs" }, headings("Modes", "Checks", "Differ", "Most often in"), h("tbody", {}, rows)), "card");
}

function conventionsTable(state, selection, { choices, cells }) {
  const seen = cells.filter(([cell]) => selection.cells[cell]).map(([cell, choice]) =>
    ({ topic: choices[choice][0], value: choices[choice][1], check: checkAt(cell), target: targetAt(cell) }));
  if (!seen.length) return h("p", { class: "card empty" }, `No check ${isFiltered(state) ? "that matches these filters" : "in this run"} told conventions apart.`);
  const topics = groupBy(seen, ({ topic }) => topic).sort(([a], [b]) => a.topic.localeCompare(b.topic));
  const frame = targetGrid("Ops", selection.targets, topics.map((ofTopic) => topicBody(state, selection.targets, ofTopic)));
  frame.firstElementChild.classList.add("conventions");
  return frame;
}

// Ops on which every target behaves alike share a row, and rows on which targets differ come first.
function topicBody(state, targets, seen) {
  const values = [...new Set(seen.map(({ value }) => value))].sort();
  const ops = groupBy(seen, ({ check }) => opOf(check)).map((ofOp) => ({
    example: ofOp[0],
    differs: new Set(ofOp.map(({ value }) => value)).size > 1,
    followed: targets.map((target) => followedOn(ofOp.filter((it) => it.target === target))),
  }));
  const rows = groupBy(ops, ({ followed }) => JSON.stringify(followed)).sort(([a], [b]) => b.differs - a.differs);
  const opLink = ({ example: { check, target } }) =>
    h("a", { href: linkFrom(state, { view: "check", id: data.checks[check], on: target.name }) }, opOf(check).name);
  const choice = ([value, dtypes]) => h("span", { class: `choice series-${values.indexOf(value) % 8}` }, value, dtypes && h("small", {}, dtypes));
  return h("tbody", {}, groupRow(seen[0].topic, targets.length), rows.map((alike) => h("tr", {},
    h("th", { scope: "row", class: "prose" }, withCommas(alike.map(opLink)), alike[0].differs && pill("plain", "differ")),
    alike[0].followed.map((followed) => h("td", {}, followed.length ? followed.map(choice) : quiet("–"))))));
}

// Dtypes are named only where the target follows another convention too.
function followedOn(seen) {
  const byValue = groupBy(seen, ({ value }) => value).sort(([a], [b]) => a.value.localeCompare(b.value));
  const dtypesOf = (same) => [...new Set(same.map(({ check }) => data.dtypes[check]))].sort().join(", ");
  return byValue.map((same) => [same[0].value, byValue.length > 1 && dtypesOf(same)]);
}
