"use strict";

(async () => {
  const packed = Uint8Array.from(atob(byId("data").textContent), (c) => c.charCodeAt(0));
  report = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  const [attempt] = report.attempts;
  document.title = `${attempt.scenario ?? "ward-sim episode"}: ${attempt.label}`;
  byId("title").textContent = document.title;
  showWarnings();
  if (attempt.grade.valid) {
    for (const show of [showCauses, showQuestions, showPayer, showScores, showTexts, showLedger]) show(attempt);
  }
  addEventListener("hashchange", showDetail);
  addEventListener("keydown", (event) => event.key === "Escape" && !byId("detail").hidden && closeDetail());
  showDetail();
  // The charts take a while, so the opening is painted first.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  if (attempt.start) await showTimeline();
  document.body.dataset.drawn = "true";
})();
