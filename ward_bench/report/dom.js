"use strict";
// Everything from a log reaches the page through `el`, as text.

const MINUTE = 60000;
const HOUR = 60 * MINUTE;
let report;

function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(3).filter((child) => child != null && child !== false));
  return node;
}

const byId = (id) => document.getElementById(id);
const styled = (className, ...children) => el("span", { className }, ...children);
const hashOf = (kind, key) => `#${kind}=${encodeURIComponent(key).replaceAll("%2F", "/")}`;
const link = (kind, key, ...children) => el("a", { href: hashOf(kind, key) }, ...children);
const outcome = (met) => (met ? styled("good", "✓ met") : styled("bad", "✗ missed"));

function table(head, rows) {
  const heading = head && el("thead", {}, el("tr", {}, head.map((h) => el("th", { scope: "col" }, h))));
  const cell = (content, n) => (n === 0 && !head ? el("th", { scope: "row" }, content) : el("td", {}, content));
  return el("table", {}, heading, el("tbody", {}, rows.map((row) => el("tr", {}, row.map(cell)))));
}

function choice(label, id, options, onchange) {
  const select = el("select", { id, onchange }, options.map(([value, text]) => el("option", { value }, text)));
  return el("label", {}, `${label} `, select);
}

// Counted from the midnight that begins day 1, so that a date axis's day of the month is the ward's day.
const ms = (stamp) => Date.parse(`${stamp}Z`) - Date.parse(report.attempts[0].start.slice(0, 10));
const when = (stamp) => `day ${Math.floor(ms(stamp) / (24 * HOUR)) + 1} ${stamp.slice(11)}`;

function who(patient) {
  const lane = report.attempts[0].lanes.find((lane) => lane.patient === patient);
  return lane ? `${patient} ${lane.name}` : (patient ?? "whole ward");
}

// Links into the second attempt carry a leading `~`.
const keyIn = (attempt, key) => (attempt === report.attempts[0] ? `${key}` : `~${key}`);

// A triggered obligation opens a few minutes apart in two attempts, so its id may differ.
function counterpart(entry, other) {
  const subject = (id) => id.replace(/\/\d{4}-\d\d-\d\dT.*/, "");
  other.bySubject ??= Map.groupBy(other.grade.obligations, (o) => subject(o.id));
  const apart = (o) => (o.id === entry.id ? -1 : Math.abs(ms(o.opens) - ms(entry.opens)));
  const near = (other.bySubject.get(subject(entry.id)) ?? []).filter((o) => apart(o) <= 90 * MINUTE);
  return near.sort((a, b) => apart(a) - apart(b))[0];
}

function inOther(entry, other) {
  const found = counterpart(entry, other);
  return found ? link("obligation", keyIn(other, found.id), outcome(found.met)) : styled("quiet", "did not arise");
}
