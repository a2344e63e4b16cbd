"use strict";
// The opening of the page: the mistakes that caused the misses, the most harmful first.

const CAUSES_SHOWN = 5;

function showCauses(attempt) {
  const { causes, grade } = attempt;
  if (!causes.length) {
    const said = grade.obligations.length ? `✓ No mistakes: all ${count(grade.obligations.length, "obligation")} were met` : "Nothing fell due";
    return showSection("causes", said);
  }
  const missed = grade.obligations.filter((entry) => !entry.met).length;
  const card = (cause) => causeCard(attempt, cause, causes.indexOf(cause));
  const rest = causes.slice(CAUSES_SHOWN);
  const restHarm = rest.reduce((sum, cause) => sum + cause.harm, 0);
  showSection("causes", "What went wrong, the worst first",
    el("p", { className: "quiet" }, `The agent missed ${missed} of ${count(grade.obligations.length, "obligation")}, because of `,
      `${count(causes.length, "mistake")}. A wake is one turn of the agent. Harm is in the manual's points, and includes what followed.`),
    causes.slice(0, CAUSES_SHOWN).map(card),
    rest.length > 0 && folded(`${count(rest.length, "lesser mistake")}, with harm ${+restHarm.toFixed(2)} in all`, () => rest.map(card)));
}

function causeCard(attempt, { mistake, followed, harm, gates }, rank) {
  const account = attempt.accounts[mistake.key], entry = entryOf(attempt, mistake.key);
  const made = account.wake && ["made in ", wakeLink(attempt, account.wake), ` (${when(attempt.wakes[account.wake - 1].time)})`,
    wasLastChance(account) && ", the last chance"];
  const knockOn = (fault) => el("li", {}, `${when(fault.time)}, ${who(fault.patient)}: `,
    fault.gate && styled("bad", `gate ${fault.gate}: `), faultLink(attempt, fault), styled("quiet", ` harm ${fault.harm}`));
  const gravest = followed.reduce((worst, fault) => (fault.harm > worst.harm ? fault : worst), followed[0]);
  const question = entry && questionOf(attempt, entry);
  const wayTo = (gate) => {
    const firing = followed.find((fault) => fault.gate === gate);
    const step = firing && faultsBehind(attempt, firing.key).at(-2);
    return step && !entry && el("p", {}, link("gate", firing.key, gate), ` came of this miss for ${who(step.patient)}, due by ${when(step.time)}: `, faultLink(attempt, step));
  };
  return el("article", { className: rank ? "cause" : "cause worst" },
    el("p", { className: "rank" }, joined([rank ? `Mistake ${rank + 1}` : "Worst mistake", made], ", ")),
    el("h3", {}, faultLink(attempt, mistake)),
    el("p", {}, joined([
      mistake.patient && who(mistake.patient),
      entry && !entry.done && `due by ${when(entry.deadline)}`,
      entry && `rule ${entry.rule}`,
      [el("b", {}, `harm ${+harm.toFixed(2)} of ${attempt.grade.harm}`), entry && harm > mistake.harm && ` (${harmInParts(mistake, harm)})`],
      gates.length > 0 && styled("bad", `fired ${new Intl.ListFormat("en-GB").format(gates)}, so the reward is 0`),
    ], " · ")),
    story(attempt, account),
    question && !attempt.grade.suite && questionCard(attempt, question),
    gates.map(wayTo),
    account.marked.map((mark) => markedLine(attempt, mark)),
    gravest?.harm > mistake.harm && el("p", { className: "gravest" }, el("b", {}, "The worst that followed: "), faultLink(attempt, gravest)),
    followed.length > 0 && folded(`What followed from it, or repeated it (${followed.length})`, () => el("ul", {}, followed.map(knockOn))));
}

const wasLastChance = ({ wake, chances, marked }) =>
  chances.length > 1 && chances.at(-1) === wake && !marked.some((mark) => mark.wake <= wake);
const harmInParts = (mistake, harm) => `${mistake.harm} itself, and ${+(harm - mistake.harm).toFixed(2)} from what followed`;

function faultLink(attempt, fault) {
  const [kind, rest] = fault.key.split("/");
  const target = kind === "absence" ? ["wake", rest] : [fault.gate ? "gate" : "obligation", fault.key];
  return link(target[0], keyIn(attempt, target[1]), inDays(fault.sentence));
}

// What the agent was told, and what it did or left undone.
function story(attempt, account) {
  const [first, ...others] = account.texts ?? [];
  const could = account.ahead ? " It could have been arranged ahead, in " : " It could have been done in ";
  const chances = account.chances.length > 0 && [could, wakeList(attempt, account.chances), "."];
  return [
    first && textCard(attempt, first, account),
    account.revised && el("p", { className: "text" }, el("b", {}, "Later words changed it. As it finally stood: "), account.revised),
    others.length > 0 && folded(`${count(others.length, "more text")} on this: ${others.join(", ")}`, () => others.map((id) => textCard(attempt, id, account))),
    (account.says.length > 0 || chances) && el("p", {}, inDays(account.says.join(" ")), chances),
  ];
}

// As in "wakes 3, 4 and 9 to 14".
function wakeList(attempt, numbers) {
  const runs = [];
  for (const n of numbers) {
    if (runs.at(-1)?.at(-1) === n - 1) runs.at(-1).push(n);
    else runs.push([n]);
  }
  const one = (n) => wakeLink(attempt, n, `${n}`);
  const parts = runs.flatMap((run) => (run.length > 2 ? [[one(run[0]), " to ", one(run.at(-1))]] : run.map(one)));
  return [numbers.length > 1 ? "wakes " : "wake ", joined([joined(parts.slice(0, -1), ", ").flat(), parts.at(-1)].filter((part) => part.length !== 0), " and ")];
}

function markedLine(attempt, { wake, line, item }) {
  const command = attempt.wakes[wake - 1].commands.find((c) => c.line === line);
  return el("p", { className: "behind" }, `Wake ${wake}: `, el("code", {}, shortened(command.typed)),
    item !== null && [`, item ${item + 1} of ${command.items.length}: `, el("code", {}, shortened(command.items[item], 300))],
    command.refusal !== null && [el("br", {}), styled("bad", "Refused: "), shortened(command.refusal, 400)]);
}

const shortened = (text, most = 160) => (text.length > most ? `${text.slice(0, most)}…` : text);
