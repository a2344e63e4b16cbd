"use strict";
// Everything from a log reaches the page through `el`, as text.

const MINUTE = 60000;
const HOUR = 60 * MINUTE;
let report;

function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) if (child != null && child !== false) node.append(child);
  return node;
}

const byId = (id) => document.getElementById(id);
const styled = (className, ...children) => el("span", { className }, ...children);
const hashOf = (kind, key) => `#${kind}=${encodeURIComponent(key).replaceAll("%2F", "/")}`;
const link = (kind, key, ...children) => el("a", { href: hashOf(kind, key) }, ...children);
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const joined = (parts, between) => parts.filter(Boolean).map((part, n) => [n > 0 && between, part]);
const outcome = (met) => (met ? styled("good", "✓ met") : styled("bad", "✗ missed"));

function table(head, rows) {
  const heading = head && el("thead", {}, el("tr", {}, head.map((h) => el("th", { scope: "col" }, h))));
  const cell = (content, n) => {
    const node = n === 0 && !head ? el("th", { scope: "row" }, content) : el("td", {}, content);
    if (head) node.dataset.column = head[n];
    return node;
  };
  const body = el("tbody", {}, rows.map((row) => el("tr", {}, row.map(cell))));
  const whole = el("table", {}, heading, body);
  // A wide table scrolls by itself, or stacks on a phone. If it widened the page, the panel would go with it.
  return head?.length > 3 ? el("div", { className: "scrolls", tabIndex: 0 }, whole) : whole;
}

// `content()` is built when it is first opened, since it can be thousands of lines.
function folded(summary, content) {
  const details = el("details", {}, el("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(el("div", {}, content())), { once: true });
  return details;
}

function showSection(id, title, ...children) {
  byId(id).replaceChildren(...el("div", {}, el("h2", {}, title), children).childNodes);
  byId(id).hidden = false;
}

function choice(label, id, options, onchange) {
  const select = el("select", { id, onchange }, options.map(([value, text]) => el("option", { value }, text)));
  return el("label", {}, `${label} `, select);
}

// Counted from the midnight that begins day 1, so that a date axis's day of the month is the ward's day.
const ms = (stamp) => Date.parse(`${stamp}Z`) - Date.parse(report.attempts[0].start.slice(0, 10));
const whenAt = (at) => `day ${Math.floor(at / (24 * HOUR)) + 1} ${new Date(at).toISOString().slice(11, 16)}`;
const when = (stamp) => whenAt(ms(stamp));
// For the grader's sentences, which give times in full. They may quote an agent's impossible date.
const inDays = (text) => text.replaceAll(/\d{4}-\d\d-\d\dT\d\d:\d\d/g, (stamp) => (isNaN(ms(stamp)) ? stamp : when(stamp)));

function who(patient) {
  const lane = report.attempts[0].lanes.find((lane) => lane.patient === patient);
  return lane ? `${patient} ${lane.name}` : (patient ?? "whole ward");
}

// Links into the second attempt carry a leading `~`.
const keyIn = (attempt, key) => (attempt === report.attempts[0] ? `${key}` : `~${key}`);

const wakeLink = (attempt, n, text = `wake ${n}`) => link("wake", keyIn(attempt, n), text);

// Work that earns no credit is not among the obligations, but it did arise and was done.
function entryOf(attempt, id) {
  attempt.entries ??= new Map([...attempt.grade.obligations, ...attempt.grade.uncredited].map((e) => [e.id, e]));
  return attempt.entries.get(id);
}

// The same piece of work in the other attempt, if it was owed there. `pairs.py` says which it is.
function counterpart(attempt, entry) {
  report.pairsBack ??= Object.fromEntries(Object.entries(report.pairs).map(([ours, theirs]) => [theirs, ours]));
  const [first, second] = report.attempts;
  return attempt === first ? entryOf(second, report.pairs[entry.id]) : entryOf(first, report.pairsBack[entry.id]);
}

const outcomeIn = (attempt, entry) =>
  (entry ? link("obligation", keyIn(attempt, entry.id), outcome(entry.met)) : styled("quiet", "not owed"));
