// One tensor: as a table of its values, or as a heat map of its errors.

const HEAT_LEVELS = ["exact", "≤ 0.1", "≤ 0.5", "≤ 1", "≤ 2", "≤ 10", "≤ 10³", "≤ 10⁶", "beyond", "wrong NaN or ∞"];
const FIRST_FAILING_LEVEL = 4;
const WIDEST_ROW = 8;

const sizeOf = (shape) => shape.reduce((size, length) => size * length, 1);
const bracketed = (numbers) => `[${numbers.join(", ")}]`;
const tensorName = ({ name, dtype, shape }) => [h("b", {}, name), " ", quiet(`${dtype} ${bracketed(shape)}`)];

function indexAt(position, shape) {
  return bracketed(shape.map((length, axis) => Math.floor(position / sizeOf(shape.slice(axis + 1))) % length));
}

function inputFigure(input) {
  const { shape, values } = input;
  const last = shape.at(-1) || 1;
  const width = last <= 2 * WIDEST_ROW ? last : WIDEST_ROW;
  const rows = range(Math.ceil(values.length / width)).map((row) =>
    h("tr", {}, values.slice(row * width, (row + 1) * width).map((value) => h("td", {}, value))));
  const cut = values.length < sizeOf(shape) && quiet(`, the first ${values.length} of ${number(sizeOf(shape))}`);
  return h("figure", {},
    h("figcaption", {}, tensorName(input), cut),
    values.length ? scrolling(input.name, h("table", { class: "values bare" }, h("tbody", {}, rows))) : quiet("no elements"));
}

function heatMap(rows, cellSize) {
  const columns = Math.max(...rows.map((row) => row.length));
  const size = cellSize ?? Math.max(4, Math.min(18, Math.floor((rows.length > 4 ? 540 : 900) / columns), Math.floor(320 / rows.length)));
  const paths = HEAT_LEVELS.map(() => "");
  let dots = "";
  rows.forEach((row, y) => [...row].forEach((level, x) => {
    paths[level] += `M${x} ${y}h1v1h-1z`;
    if (level >= FIRST_FAILING_LEVEL) dots += `M${x + 0.5} ${y + 0.5}h0`;
  }));
  const frame = { class: "heat", viewBox: `0 0 ${columns} ${rows.length}`, width: columns * size, role: "img" };
  return svg("svg", { ...frame, "aria-label": cellSize ? "" : "Error over allowance, by position" },
    paths.map((d, level) => d && svg("path", { class: `level-${level}`, d, "shape-rendering": "crispEdges" })),
    dots && svg("path", { class: "dots", d: dots }));
}

function heatKey() {
  return h("p", { class: "note heat-key" }, "Worst error over allowance in each cell; dotted cells fail.",
    HEAT_LEVELS.map((meaning, level) => h("span", {}, heatMap([String(level)], 13), meaning)));
}
