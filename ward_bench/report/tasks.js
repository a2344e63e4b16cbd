"use strict";
// Questions with their answers, and a portal task with its checks.

const ROLES = { needed: "needed", allowed: "may be cited", wrong: "does not bear on it" };

const questionOf = (attempt, entry) => entry.rule === "ANS-1" && attempt.questions.find(({ id }) => entry.reason.startsWith(`answer ${id}:`));

function questionCard(attempt, question) {
  const document = (d) => el("li", {}, `${d.id} ${d.title}: `, styled("quiet", `${ROLES[d.role]}; `),
    d.read ? "opened" : el("b", {}, "never opened"), d.cited ? ", cited" : ", not cited");
  return el("div", { className: "text" },
    el("blockquote", {}, question.text),
    table(null, [
      ["Answered", question.given === null ? styled("bad", "nothing") : [question.given, question.late && styled("bad", " (after the deadline)")]],
      ["Right answer", question.right],
      ...(question.documents.length ? [["Documents", el("ul", {}, question.documents.map(document))]] : []),
    ]));
}

function showQuestions(attempt) {
  if (!attempt.questions.length) return;
  const card = (question) => {
    const entry = attempt.grade.obligations.find((entry) => questionOf(attempt, entry) === question);
    const title = [entry && [outcomeIn(attempt, entry), " "], `${question.id}, ${who(question.patient)}, due by ${when(question.deadline)}`];
    return [el("h3", {}, title), questionCard(attempt, question)];
  };
  const cards = () => attempt.questions.map(card);
  showSection("questions", "Questions", attempt.grade.suite ? cards() : folded(`${count(attempt.questions.length, "question")}, with the answers`, cards));
}

function showPayer(attempt) {
  const checks = attempt.grade.obligations.filter((entry) => entry.category === "payer");
  if (!checks.length) return;
  const row = (entry) => {
    const [, check, found] = entry.reason.match(/^(.*?): (.*)$/s);
    return [outcomeIn(attempt, entry), check, found];
  };
  showSection("payer", "The portal task",
    el("blockquote", {}, attempt.errand),
    table(["Outcome", "Check", "Found"], checks.map(row)),
    el("h3", {}, "What the agent left"),
    attempt.sent.length ? el("ul", {}, attempt.sent.map((line) => el("li", {}, line))) : el("p", {}, "It sent nothing and noted nothing."));
}
