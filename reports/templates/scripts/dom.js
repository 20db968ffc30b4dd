// Building elements. Strings only ever become text nodes, so no result can inject markup.
// The scripts are joined in the order that render/report.py lists them, and share one scope.

const byId = (id) => document.getElementById(id);

function fillElement(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child !== false && child != null && child !== ""));
  return node;
}

const h = (tag, attributes = {}, ...children) => fillElement(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fillElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const quiet = (...children) => h("span", { class: "quiet" }, children);
const breakable = (name) => name.split(/(?<=[/_])/).flatMap((part, at) => (at ? [h("wbr"), part] : [part]));
const scrolling = (label, table, classes = "") =>
  h("div", { class: `scroll ${classes}`, tabindex: 0, role: "region", "aria-label": label }, table);
const headings = (...names) => h("thead", {}, h("tr", {}, names.flat().map((name) => h("th", { scope: "col" }, name))));

const NUMBERS = new Intl.NumberFormat("en-US");
const number = (count) => NUMBERS.format(count);
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const range = (length) => Array.from({ length }, (_, position) => position);

const PAGE_LENGTH = 100;

// Appends to `parent` a page at a time. The button is for the keyboard; scrolling to it is enough.
function paged(parent, items, nodeOf, first) {
  const more = h("button", { class: "more", onclick: () => add(PAGE_LENGTH) });
  function add(count) {
    parent.append(...items.slice(parent.children.length, parent.children.length + count).map(nodeOf));
    more.hidden = parent.children.length === items.length;
    more.textContent = `Show more (${number(items.length - parent.children.length)} left)`;
  }
  add(first);
  new IntersectionObserver(([seen]) => seen.isIntersecting && add(PAGE_LENGTH)).observe(more);
  return more;
}

// Pages served over plain HTTP have no clipboard; the text is then left selected.
async function copy(text, button) {
  getSelection().selectAllChildren(text);
  const copied = await navigator.clipboard?.writeText(text.textContent).then(() => true, () => false);
  button.textContent = copied ? "Copied" : "Selected";
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}
