// Op by dtype on one target: the table that a vendor publishes.

const DTYPE_ORDER = ["bfloat", "float", "complex", "int", "uint", "bool"];

function supportView(state, selection, rowsInSight) {
  const target = selection.targets.find(({ name }) => name === state.on) ?? selection.targets[0];
  const picker = selection.targets.length > 1 && h("p", { class: "chips" }, selection.targets.map((each) =>
    h("a", { class: "pill plain", id: `on-${each.column}`, href: link({ ...state, on: each.name }), "aria-current": each === target }, targetName(each))));
  const rows = selection.ops
    .filter(({ checks }) => checks.some((check) => selection.cells[cellOf(check, target)]))
    .map(({ op, named }) => ({ op, support: supportByDtype(named, target) }));
  if (!rows.length) return [picker, nothingMatches()];
  const dtypes = [...new Set(rows.flatMap(({ support }) => [...support.keys()]))].sort(byDtype);
  const frame = grid("Op", dtypes.map((dtype) => [dtype, h("small", {}, opsRunningIn(dtype, rows))]));
  frame.firstElementChild.classList.add("support");
  fillWithOps(frame, rows, rowsInSight, ({ op, support }) => {
    const opened = { view: "checks", op: op.name, on: target.name };
    return [h("a", { href: linkFrom(state, opened) }, breakable(op.name)), ...dtypes.map((dtype) => supportCell(support.get(dtype), linkFrom(state, { ...opened, dtype })))];
  });
  return [picker, supportSummary(target, rows, dtypes), frame, h("p", { class: "note" },
    "yes: every check ran and passed. partly: some were refused, and the rest passed. fails, inexact: some result was wrong, or only inaccurate. ",
    "no: none ran. ∇ gives the same for derivatives. An empty cell has no check.")];
}

function byDtype(a, b) {
  const rank = (dtype) => DTYPE_ORDER.findIndex((start) => dtype.startsWith(start)) >>> 0;
  return rank(a) - rank(b) || a.localeCompare(b, "en", { numeric: true });
}

// The values decide, so that an op with no gradient still counts as there. An adapter need not offer forward mode.
function supportByDtype(checks, target) {
  const offered = (check) => data.checkKinds[check] !== "jvp" || outcomeOf(check, target).status !== "unmapped";
  const asked = checks.filter((check) => outcomeOf(check, target)?.asked);
  return new Map(groupBy(asked, (check) => data.dtypes[check]).map((group) => {
    const counted = group.some(offered) ? group.filter(offered) : group;
    const [values, derivatives] = [true, false].map((forward) =>
      tally(counted.filter((check) => (data.checkKinds[check] === "forward") === forward), target));
    return [data.dtypes[group[0]], values.all ? { values, derivatives: derivatives.all > 0 && derivatives } : { values: derivatives }];
  }));
}

const supportWord = ({ all, ran, failed, tone }) => (!ran ? "no" : failed ? (tone === "warn" ? "inexact" : "fails") : ran < all ? "partly" : "yes");
const SUPPORT_TONES = { yes: "good", partly: "partial", inexact: "warn", fails: "bad", no: "plain" };

function supportCell(support, href) {
  if (!support) return "";
  const { values, derivatives } = support;
  const title = values.inWords + (derivatives ? `; derivatives: ${derivatives.inWords}` : "");
  return h("a", { class: `cell ${SUPPORT_TONES[supportWord(values)]}`, href, title },
    supportWord(values), derivatives && h("small", { class: SUPPORT_TONES[supportWord(derivatives)] }, `∇ ${supportWord(derivatives)}`));
}

function opsRunningIn(dtype, rows) {
  const checked = rows.map(({ support }) => support.get(dtype)).filter(Boolean);
  return `${checked.filter(({ values }) => values.ran).length} of ${checked.length}`;
}

function supportSummary(target, rows, dtypes) {
  const shares = rows.map(({ support }) => [...support.values()].filter(({ values }) => values.ran).length / support.size);
  const count = (test) => number(shares.filter(test).length);
  const text = h("pre", { hidden: true });
  const button = h("button", { onclick: () => {
    text.textContent = supportMarkdown(rows, dtypes);
    text.hidden = false;
    copy(text, button);
  } }, "Copy as Markdown");
  return h("div", { class: "published" },
    h("p", {}, targetName(target), `: of ${counted(rows.length, "op")}, ${count((share) => share === 1)} run in every dtype checked, `,
      `${count((share) => share > 0 && share < 1)} in some, and ${count((share) => !share)} in none.`,
      data.withoutAutodiff.includes(target.name) && " It has no automatic differentiation.",
      data.arithmetic[target.column] && ` It declares its arithmetic: ${data.arithmetic[target.column]}.`),
    button, text);
}

function supportMarkdown(rows, dtypes) {
  const line = (cells) => `| ${cells.map((cell) => cell.replace(/[\\|<>*`[\]]/g, "\\$&")).join(" | ")} |`;
  const words = (support) => (support ? supportWord(support.values) + (support.derivatives ? `, ∇ ${supportWord(support.derivatives)}` : "") : "");
  const body = rows.map(({ op, support }) => [op.name, ...dtypes.map((dtype) => words(support.get(dtype)))]);
  return [["Op", ...dtypes], range(dtypes.length + 1).map(() => "---"), ...body].map(line).join("\n");
}
