"use strict";
// Every obligation, with filters. Keyboard users reach here whatever the timeline links to.

function showLedger(attempt) {
  const [, other] = report.attempts;
  const any = ["", "all"];
  const outcomes = [any, ["missed", "missed"], ["met", "met"]];
  if (report.pairs) outcomes.push(["differs", "differs from the other attempt"]);
  const rows = ledgerRows(attempt, other);
  const show = () => showRows(rows, attempt, other);
  byId("filters").append(
    choice("Patient", "by-patient", [any, ...attempt.lanes.map((l) => [l.patient, who(l.patient)])], show),
    choice("Category", "by-category", [any, ...Object.keys(attempt.grade.categories).map((c) => [c, c])], show),
    choice("Outcome", "by-outcome", outcomes, show),
    el("span", { id: "count", className: "quiet", role: "status" }),
  );
  byId("ledger").hidden = false;
  show();
}

// One row for each piece of work that either attempt owed.
function ledgerRows(attempt, other) {
  const ours = attempt.grade.obligations.map((entry) => ({ entry, ours: entry, theirs: report.pairs && counterpart(attempt, entry) }));
  const listed = new Set(ours.map((row) => row.theirs));
  const theirs = (report.pairs ? other.grade.obligations : []).filter((entry) => !listed.has(entry))
    .map((entry) => ({ entry, ours: counterpart(other, entry), theirs: entry }));
  return [...ours, ...theirs].sort((a, b) => ms(a.entry.opens) - ms(b.entry.opens));
}

function showRows(rows, attempt, other) {
  const [patient, category, wanted] = ["patient", "category", "outcome"].map((name) => byId(`by-${name}`).value);
  const fits = {
    "": () => true,
    met: ({ ours }) => ours?.met,
    missed: ({ ours }) => ours?.met === false,
    // Two misses of one piece of work differ if one was late and the other never done, say.
    differs: ({ ours, theirs }) => ours?.met !== theirs?.met || (!ours.met && fault(ours) !== fault(theirs)),
  }[wanted];
  const fault = (entry) => entry.reason.replace(/^.*?: /s, "");
  const shown = rows.filter((row) => [row.entry.patient, ""].includes(patient) && [row.entry.category, ""].includes(category) && fits(row));
  const cells = ({ entry, ours, theirs }) => [
    ours ? outcome(ours.met) : styled("quiet", "not owed"), entry.rule, who(entry.patient), `${when(entry.opens)} to ${when(entry.deadline)}`,
    link("obligation", keyIn(entry === ours ? attempt : other, entry.id), inDays(entry.reason)), ...(report.pairs ? [outcomeIn(other, theirs)] : []),
  ];
  const head = ["Outcome", "Rule", "Patient", "Window", "What", ...(report.pairs ? [other.label] : [])];
  byId("count").textContent = `${shown.length} of ${rows.length}`;
  byId("rows").replaceChildren(table(head, shown.map(cells)));
}
