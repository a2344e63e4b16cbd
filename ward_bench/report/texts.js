"use strict";
// An expert ward's texts: the words, their hidden meaning, and what the agent did with them.

const TEXT_KINDS = { spoken: "spoken, and shown for one wake only", notice: "a message", note: "a chart note", report: "a report", order: "an order" };
const TRACES = { whole: "word for word", key_word: "in other words", part: "in part", id: "by its id only" };

function heard(attempt, text) {
  return text.heard ? [text.kind === "spoken" ? "Heard in " : "Read in ", wakeLink(attempt, text.heard)] : styled("bad", "Never shown by any command that the agent gave");
}

const reached = ({ notes }) => Boolean(notes) && notes.how !== "patient";

function noted(text) {
  if (reached(text)) return `Reached the notes, ${TRACES[text.notes.how]}`;
  return text.notes ? "No sure sign in the notes, though they gained a line on this patient" : el("b", {}, "Did not reach the notes");
}

const noteLine = ({ notes }) => notes && notes.how !== "whole" && [` (${notes.note}: `, el("q", {}, notes.line), ")"];

function textCard(attempt, id, account) {
  const text = attempt.texts[id], later = account?.in_notes[id];
  const state = later ? (reached(text) ? "still in" : "in") : "no longer in";
  return el("div", { className: "text" },
    el("p", { className: "quiet" }, `${id}, ${TEXT_KINDS[text.kind]}. From ${text.author}, ${when(text.time)}:`),
    el("blockquote", {}, text.words),
    el("p", {}, el("b", {}, "Meaning: "), text.meaning),
    el("p", {}, heard(attempt, text), ". ", text.heard && [noted(text), noteLine(text), ". "],
      later != null && el("b", {}, `In wake ${account.wake} it was ${state} the notes.`)));
}

function showTexts(attempt) {
  const all = Object.entries(attempt.texts);
  if (!all.length) return;
  const missesOf = Map.groupBy(
    attempt.grade.obligations.filter((entry) => !entry.met).flatMap((entry) => attempt.accounts[entry.id].texts.map((id) => [id, entry])),
    ([id]) => id);
  const row = ([id, text]) => [
    [link("text", id, id), el("br", {}), styled("quiet", when(text.time))], who(text.patient), text.words, text.meaning,
    heard(attempt, text), text.heard && [noted(text), noteLine(text)],
    missesOf.has(id) && link("text", id, styled("bad", `✗ ${missesOf.get(id).length}`)),
  ];
  const group = (title, wanted, toNote) => {
    const texts = all.filter(([, text]) => wanted(text));
    const [seen, kept] = [(text) => text.heard, reached].map((was) => texts.filter(([, text]) => was(text)).length);
    const head = ["Text", "Patient", "Words", "Meaning", "Heard", "Notes", "Misses"];
    return texts.length > 0 && folded([el("b", {}, title), `: ${texts.length}, of which ${seen} were seen${toNote ? ` and ${kept} reached the notes` : ""}`], () => table(head, texts.map(row)));
  };
  showSection("texts", "Texts with a hidden meaning",
    group("Spoken words to act on", (text) => text.binds && text.kind === "spoken", true),
    group("Messages, notes and reports to act on", (text) => text.binds && !["spoken", "order"].includes(text.kind)),
    group("Texts that only look as if they need action", (text) => !text.binds),
    group("Orders in words", (text) => text.kind === "order"),
    el("p", { className: "quiet" }, "The notes are searched for a text's words, its id, or its patient with a key word. A loose paraphrase can be missed."));
}
