// How outcomes and targets look. Every colour comes with a glyph or a word.

const GLYPHS = { good: "✓", warn: "≈", bad: "✕", plain: "" };

function toneOf(outcome) {
  if (outcome.label === "inaccurate") return "warn";
  if (outcome.failed || outcome.failsGate) return "bad";
  return outcome.status === "pass" ? "good" : "plain";
}

const glyph = (tone) => GLYPHS[tone] && h("span", { class: "glyph", "aria-hidden": true }, GLYPHS[tone]);
const pill = (tone, ...children) => h("span", { class: `pill ${tone}` }, children);
const outcomePill = (outcome) => pill(toneOf(outcome), `${GLYPHS[toneOf(outcome)]} ${outcome.label}`.trim());

// Without a baseline every failure is new, and marking them all would say nothing.
const cellClass = (tone, isNew) => `cell ${tone}${isNew && data.baselined ? " new" : ""}`;

const ALL_ON_CPU = data.targets.every((target) => target.device === "cpu");
const modeName = (target) => (ALL_ON_CPU ? target.mode : `${target.mode}/${target.device}`);
const targetName = (target) => h("span", { class: "target" }, h("b", {}, target.backend), `/${modeName(target)}`);

const targetGrid = (corner, targets, bodies) =>
  grid(corner, targets.map((target) => [target.backend, h("small", {}, modeName(target))]), bodies);

function grid(corner, columns, bodies) {
  const head = h("thead", {}, h("tr", {}, [corner, ...columns].map((title) => h("th", { scope: "col" }, title))));
  return h("div", { class: "card scroll sticky" }, h("table", { class: "grid", onkeydown: moveInColumn }, head, bodies));
}

const groupRow = (title, width) => h("tr", { class: "group" }, h("th", { scope: "rowgroup", colspan: width + 1 }, title));

// Tab goes along a row, and the arrows go up and down.
function moveInColumn(event) {
  const [step, from] = [{ ArrowUp: -1, ArrowDown: 1 }[event.key], event.target.closest("td, th")];
  if (!step || !from) return;
  const { rows } = event.currentTarget;
  for (let at = from.parentElement.rowIndex + step; rows[at]; at += step) {
    const next = rows[at].cells[from.cellIndex]?.querySelector("a");
    if (!next) continue;
    event.preventDefault();
    return next.focus();
  }
}

function legend(remark) {
  const entry = (classes, mark, meaning) => h("span", {}, h("span", { class: classes }, mark), meaning);
  return h("p", { class: "note legend" },
    entry("cell good", GLYPHS.good, "passed"),
    entry("cell warn", GLYPHS.warn, "inaccurate, at worst"),
    entry("cell bad", GLYPHS.bad, "failed"),
    data.baselined && entry("cell bad new", GLYPHS.bad, "new or worse since the baseline"),
    remark);
}

const lacking = (what) => h("p", { class: "banner", role: "alert" }, `This report has no ${what}.`);
const nothingMatches = () => h("p", { class: "card empty" }, "No check matches these filters.");
