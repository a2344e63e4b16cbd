"use strict";
// The side panel. The URL's fragment says what it shows, so everything in it has its own link.

let opener = null;

function showDetail() {
  const [, kind, second, encoded] = location.hash.match(/^#(obligation|gate|wake|id|text)=(~?)(.+)$/) ?? [];
  const attempt = report.attempts[second ? 1 : 0];
  const key = new URLSearchParams(`key=${encoded}`).get("key");
  const views = { obligation: obligationDetail, gate: gateDetail, wake: wakeDetail, id: workDetail, text: textDetail };
  const content = kind && attempt && views[kind](attempt, key);
  const panel = byId("detail");
  if (content && panel.hidden) opener = document.activeElement;
  panel.hidden = !content;
  document.body.classList.toggle("detailed", Boolean(content));
  if (!content) return opener?.focus();
  const close = el("button", { className: "close", onclick: closeDetail }, "Close (Esc)");
  panel.replaceChildren(el("div", {}, close, second && el("p", { className: "quiet" }, `In ${attempt.label}`), content));
  panel.scrollTop = 0;
  panel.focus({ preventScroll: true });
}

function closeDetail() {
  history.pushState(null, "", location.pathname + location.search);
  showDetail();
}

function obligationDetail(attempt, id) {
  const entry = entryOf(attempt, id);
  if (!entry) return null;
  const account = attempt.accounts[id], question = questionOf(attempt, entry);
  const other = report.pairs && report.attempts.find((shown) => shown !== attempt);
  const inTime = (attended) => attempt.wakes.flatMap((w, n) => (w.attended === attended && entry.opens <= w.time && w.time <= entry.deadline ? [n + 1] : []));
  const [awake, alone] = [inTime(true), inTime(false)];
  const surplus = entry.done === entry.opens && entry.done === entry.deadline;
  const forbidden = /^(withhold|skip) /.test(entry.reason);
  const leftUndone = !entry.met && !entry.knock_on && (!entry.done || account.chances.length > 0);
  const cause = attempt.causes.find(({ mistake }) => mistake.key === id);
  const times = [
    ["Could have known", when(entry.known)],
    ...(forbidden ? [["No dose allowed", `${when(entry.opens)} to ${when(entry.deadline)}`]] : [["Window opens", when(entry.opens)], ["Deadline", when(entry.deadline)]]),
    ...(leftUndone && !forbidden ? [["Awake in the window", [awake.length ? wakeList(attempt, awake) : "never", alone.length > 0 && [". No agent attended ", wakeList(attempt, alone)]]]] : []),
  ];
  const done = forbidden ? ["Given", entry.reason.endsWith("it was given") ? when(entry.done) : "no"] : ["Done", entry.done ? when(entry.done) : "never"];
  return [
    el("h2", {}, outcome(entry.met), ` ${entry.rule} ${report.titles[entry.rule] ?? ""}`),
    el("p", {}, inDays(entry.reason)),
    cameOf(attempt, id),
    story(attempt, account),
    question && questionCard(attempt, question),
    account.marked.map((mark) => markedLine(attempt, mark)),
    table(null, [
      ["Patient", `${who(entry.patient)}${entry.order ? `, order ${entry.order}` : ""}`],
      ...(surplus ? [] : times),
      done,
      ...(entry.met ? [] : [["Harm", cause?.harm > entry.harm ? harmInParts(entry, cause.harm) : `${entry.harm}`]]),
      ...(other ? [[`In ${other.label}`, outcomeIn(other, counterpart(attempt, entry))]] : []),
    ]),
    timelineButton(entry.patient, entry.opens, entry.deadline),
    passage(entry.rule),
    // The first wake in the window is where the agent was most likely told.
    wasLastChance(account) && awake.length > 1 && wakeBlock(attempt, awake[0], []),
    wakesOf(attempt, account),
  ];
}

function gateDetail(attempt, key) {
  const [name, n] = key.split("/");
  const firing = attempt.grade.gates.find((gate) => gate.gate === name)?.evidence[n];
  if (!firing) return null;
  // A gate that fired for something left undone tells the story of the nearest miss that has one.
  const accounts = [key, ...faultsBehind(attempt, key).map((fault) => fault.key)].map((each) => attempt.accounts[each]);
  const account = accounts.find((each) => each.wake && each.texts) ?? accounts.find((each) => each.wake) ?? accounts[0];
  return [
    el("h2", {}, styled("bad", `✗ Gate fired: ${name}`)),
    el("p", {}, `${when(firing.time)}, ${who(firing.patient)}: ${inDays(firing.reason)}`),
    cameOf(attempt, key),
    story(attempt, account),
    account.marked.map((mark) => markedLine(attempt, mark)),
    timelineButton(firing.patient, firing.time, firing.time),
    passage(name),
    wakesOf(attempt, account),
  ];
}

// The faults that led to this one, from the nearest back to its root cause.
function faultsBehind(attempt, key) {
  attempt.faults ??= new Map(attempt.causes.flatMap((cause) => [cause.mistake, ...cause.followed]).map((fault) => [fault.key, fault]));
  const because = attempt.faults.get(key)?.because;
  return because ? [attempt.faults.get(because), ...faultsBehind(attempt, because)] : [];
}

function cameOf(attempt, key) {
  const step = (fault) => {
    const { wake } = attempt.accounts[fault.key];
    return el("li", {}, faultLink(attempt, fault), fault.patient && ` (${who(fault.patient)}, ${when(fault.time)})`, wake && [", in ", wakeLink(attempt, wake)]);
  };
  const faults = faultsBehind(attempt, key);
  return faults.length > 0 && [el("h3", {}, "It goes back to"), el("ul", { className: "came-of" }, faults.map(step))];
}

const timelineButton = (patient, from, to) =>
  el("p", {}, el("button", { onclick: () => showOnTimeline(patient, ms(from), ms(to)) }, "Show on the timeline"));

const entryItem = (attempt, entry) =>
  el("li", {}, outcome(entry.met), " ", link("obligation", keyIn(attempt, entry.id), `${entry.rule} ${inDays(entry.reason)}`));

function workDetail(attempt, id) {
  const served = attempt.grade.obligations.filter((entry) => entry.evidence.includes(id));
  const marked = attempt.wakes.flatMap((wake, n) => wake.commands.filter((c) => c.made.includes(id))
    .map((c) => ({ wake: n + 1, line: c.line, item: c.items.length ? c.made.indexOf(id) : null })));
  return [el("h2", {}, id), el("ul", {}, served.map((entry) => entryItem(attempt, entry))), wakesOf(attempt, { marked })];
}

function textDetail(attempt, id) {
  if (!Object.hasOwn(attempt.texts ?? {}, id)) return null;
  const owed = attempt.grade.obligations.filter((entry) => attempt.accounts[entry.id].texts.includes(id));
  const { heard, patient } = attempt.texts[id];
  return [
    el("h2", {}, `${id}, about ${who(patient)}`), textCard(attempt, id),
    el("ul", {}, owed.map((entry) => entryItem(attempt, entry))), heard && wakeBlock(attempt, heard, []),
  ];
}

function wakeDetail(attempt, key) {
  const n = Number(key);
  if (!attempt.wakes[n - 1]) return null;
  const step = (to, text) => attempt.wakes[to - 1] && wakeLink(attempt, to, text);
  const faults = (attempt.causes ?? []).flatMap((cause) => [cause.mistake, ...cause.followed]);
  const mistakes = faults.filter(({ key, gate, because }) => !(gate && because) && attempt.accounts[key].wake === n);
  const marksOf = ({ key }) => attempt.accounts[key].marked.filter((mark) => mark.wake === n);
  const item = (fault) => el("li", {}, faultLink(attempt, fault), fault.patient && ` (${who(fault.patient)}, ${when(fault.time)})`,
    marksOf(fault).map((mark) => markedLine(attempt, mark)));
  return [
    el("h2", {}, `Wake ${n}`),
    el("p", {}, joined([step(n - 1, "← wake before"), step(n + 1, "wake after →")], " | ")),
    mistakes.length > 0 && [el("h3", {}, "Mistakes made here"), el("ul", {}, mistakes.map(item))],
    wakeBlock(attempt, n, mistakes.flatMap(marksOf)),
  ];
}

function passage(name) {
  const found = report.passages[name];
  // This HTML comes from a Markdown renderer with raw HTML, links and images switched off.
  return found && [
    el("h3", {}, "The manual says"),
    el("blockquote", { innerHTML: found.html }),
    el("details", {}, el("summary", {}, `All of section ${found.section}`), el("blockquote", { innerHTML: found.section_html })),
  ];
}

// The wake of the mistake, and any other that holds a marked command.
function wakesOf(attempt, { wake, marked }) {
  const numbers = new Set([wake, ...marked.map((mark) => mark.wake)].filter(Boolean));
  return [...numbers].map((n) => wakeBlock(attempt, n, marked));
}

// JSON comes on one line, so each object of a list is given its own, and may break at a comma.
const breakable = (text) => text.split(/(?<=,)(?=")/).map((part) => [part, el("wbr")]);
const block = (text) => (/^[[{]/.test(text)
  ? el("pre", { tabIndex: 0, className: "wrap" }, breakable(text.replaceAll(/\}, ?\{"/g, '},\n{"')))
  : el("pre", { tabIndex: 0 }, text));

function wakeBlock(attempt, n, marked) {
  const wake = attempt.wakes[n - 1];
  const note = ([name, text]) => (text === null ? el("p", {}, `Note deleted: ${name}`)
    : folded(`Note written: ${name} (new lines are marked)`, () => noteBlock(attempt, n, name)));
  const cutShort = wake.attended && ![null, "exit", "wait", "unattended"].includes(wake.ended) && `; cut short by ${wake.ended}`;
  const about = ` woken by ${wake.causes.join(", ")}${cutShort || ""}`.replaceAll("_", " ");
  return el("div", { className: "wake" },
    el("h3", {}, wakeLink(attempt, n, `Wake ${n}, ${when(wake.time)}`), styled("quiet", about)),
    !wake.commands.length && el("p", {}, wake.attended ? "The agent gave no command." : "Unattended: the ward ran on with no agent there."),
    wake.last_of_budget && el("p", { className: "bad" }, "The wakes ran out here, and the ward ran on alone to the end."),
    wake.commands.map((command) => commandBlock(command, marked.filter((mark) => mark.line === command.line))),
    Object.entries(wake.notes).map(note));
}

function noteBlock(attempt, n, name) {
  const earlier = attempt.wakes.slice(0, n - 1).findLast((wake) => Object.hasOwn(wake.notes, name));
  const old = new Set(earlier?.notes[name]?.split("\n"));
  const lines = attempt.wakes[n - 1].notes[name].split("\n");
  return el("pre", { tabIndex: 0, className: "wrap note" }, lines.map((line) => [old.has(line) ? line : el("ins", {}, line), "\n"]));
}

function commandBlock(command, marks) {
  const { typed, items, edited, stdin } = command;
  const failed = !["read", "write"].includes(command.outcome) && styled("bad", ` ✗ ${command.outcome}`);
  const inBatch = marks.some((mark) => mark.item !== null);
  const item = (text, n) => el("li", {}, el(marks.some((mark) => mark.item === n) ? "mark" : "span", {}, el("code", {}, command.made[n] && `${command.made[n]} `, text)));
  return el("details", { open: marks.length > 0, className: marks.length ? "marked" : "" },
    el("summary", {}, marks.length > 0 && el("b", {}, "This command: "), el("code", {}, shortened(typed)), failed, edited !== null && styled("bad", " ⚠ edited")),
    shortened(typed) !== typed && !inBatch && el("pre", { className: "wrap", tabIndex: 0 }, typed),
    edited !== null && [styled("bad", "The log says that this was typed, but it is not what was applied:"), block(edited)],
    inBatch ? el("ol", { className: "items" }, items.map(item)) : stdin && [styled("quiet", "Standard input"), block(stdin)],
    styled("quiet", `Printed (log line ${command.line})`), block(command.printed));
}
