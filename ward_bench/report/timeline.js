"use strict";
// One Bokeh chart for the agent and one for each patient, all on the same stretch of time.

const INK = "#1c2430", BLUE = "#1f63b5", RED = "#b3261e", AMBER = "#b45f06", GREY = "#8993a3";
const LONG_SLEEP = 3 * HOUR;
const MEASURES = {
  pulse: "pulse", systolic_bp: "systolic", resp_rate: "breaths", spo2: "SpO2", temp_c: "temp °C",
  consciousness: "ACVPU", on_oxygen: "oxygen", pain: "pain", glucose: "glucose",
};
const LEAST_SPAN = {
  news2: 7, pulse: 40, systolic_bp: 40, resp_rate: 10, spo2: 6, temp_c: 2, consciousness: 1, on_oxygen: 1, pain: 5, glucose: 100,
};
const ROWS = { orders: 0.5, contacts: 1.5, tests: 2.5, care: 3.5, doses: 4.8 };
const BANDS = { vital: [6.1, 8.3], news2: [9.1, 11.7] };
const MARKS = {
  dose: ["doses", "circle", BLUE, 6], slip: ["doses", "diamond", AMBER, 13],
  test: ["tests", "square", BLUE, 6], result: ["tests", "star", INK, 9], setback: ["tests", "diamond", AMBER, 13],
  page: ["contacts", "triangle", BLUE, 10], reply: ["contacts", "inverted_triangle", INK, 7],
  rapid: ["contacts", "plus", RED, 14], order: ["orders", "y", INK, 8], message: ["orders", "asterisk", INK, 9],
};
const HEIGHTS = { agent: 78, patient: 224 };
const LIFT = { page: 0.2, reply: -0.22 };
const LEGEND = "Grey line: the truth. ○ on it: a reading, with a tail to when it was charted. " +
  "Bars are windows: pale if met, red with ✕ at the deadline if missed. ● dose, ■ test done, ★ result, " +
  "◆ an error by the staff, ▲ page, ▼ reply, ✚ rapid response, Y order, ✳ message, ⊗ gate. Shaded: night. " +
  "Among the wakes, hatching is a sleep of over 3 hours, and solid grey is time with no agent there. " +
  "Drag to pan, Ctrl and wheel to zoom, click a mark to open it.";

let charts = [];
let whole, stretch;
let watcher;

function showTimeline() {
  const [attempt, other] = report.attempts;
  whole = [ms(attempt.start) - HOUR, ms(attempt.end) + HOUR];
  stretch = whole;
  const button = (text, onclick) => el("button", { onclick }, text);
  const move = (left, right) => () => {
    const [from, to] = stretch;
    look(Math.max(whole[0], from + left * (to - from)), Math.min(whole[1], to + right * (to - from)));
  };
  const days = Array.from({ length: Math.ceil((ms(attempt.end) - ms(attempt.start)) / (24 * HOUR)) }, (_, n) => {
    const from = ms(attempt.start) + n * 24 * HOUR;
    return button(`Day ${n + 1}`, () => look(from - HOUR, from + 25 * HOUR));
  });
  byId("timeline-controls").append(
    choice("Vital sign", "measure", Object.entries(MEASURES), drawLanes),
    choice("Patient", "lane", [["", "all"], ...attempt.lanes.map((l) => [l.patient, who(l.patient)])], drawLanes),
    button("Zoom in", move(0.25, -0.25)), button("Zoom out", move(-0.5, 0.5)),
    button("Earlier", move(-0.3, -0.3)), button("Later", move(0.3, 0.3)), button("All", () => look(...whole)),
    ...(days.length > 1 && days.length <= 10 ? days : []),
    other?.start ? el("label", {}, el("input", { id: "beside", type: "checkbox", onchange: drawLanes }), ` Beside ${other.label}`) : "",
  );
  byId("legend").textContent = LEGEND;
  byId("timeline").hidden = false;
  return drawLanes();
}

function look(start, end) {
  if (end - start < 30 * MINUTE) return;
  stretch = [start, end];
  for (const { plot } of charts) plot.x_range.setv({ start, end });
}

async function showOnTimeline(patient, from, to) {
  // A narrow window has no room for the lanes beside the panel.
  if (byId("detail").getBoundingClientRect().left < byId("lanes").getBoundingClientRect().right) closeDetail();
  if (byId("lane").value) {
    byId("lane").value = "";
    await drawLanes();
  }
  look(from - 4 * HOUR, to + 4 * HOUR);
  (byId(`lane-${patient}`) ?? byId("lane-agent")).scrollIntoView({ block: "center" });
}

// A chart takes a tenth of a second to draw, so past the first few each waits until it is near.
function drawLanes() {
  for (const { view } of charts) view.then((shown) => shown.remove());
  watcher?.disconnect();
  charts = [];
  const attempts = report.attempts.slice(0, byId("beside")?.checked ? 2 : 1);
  const waiting = new Map();
  const pair = (id, title, about, height, plotOf) => {
    const boxes = attempts.map(() => el("div", { style: `min-height: ${height}px` }));
    const heading = (attempt) => el("h3", {}, title, styled("quiet", ` ${attempts.length > 1 ? `in ${attempt.label}` : about}`));
    const row = el("div", { id, className: "pair" }, attempts.map((attempt, n) => el("div", {}, heading(attempt), boxes[n])));
    waiting.set(row, () => attempts.forEach((attempt, n) => {
      const plot = plotOf(attempt);
      if (plot) charts.push({ plot, view: Bokeh.Plotting.show(plot, boxes[n]) });
    }));
    return row;
  };
  const drawOnce = (row) => {
    waiting.get(row)?.();
    waiting.delete(row);
  };
  const lanes = attempts[0].lanes.filter((lane) => [lane.patient, ""].includes(byId("lane").value));
  const rows = [
    pair("lane-agent", "The agent", "", HEIGHTS.agent, agentLane),
    ...lanes.map((l) => pair(`lane-${l.patient}`, who(l.patient), l.about, HEIGHTS.patient, (attempt) => patientLane(attempt, l.patient))),
  ];
  byId("lanes").replaceChildren(...rows);
  rows.slice(0, 5).forEach(drawOnce);
  watcher = new IntersectionObserver((seen) => seen.forEach((row) => row.isIntersecting && drawOnce(row.target)), { rootMargin: "500px" });
  for (const row of rows) watcher.observe(row);
  return Promise.all(charts.map((chart) => chart.view));
}

function chart(attempt, height, top, labels) {
  const plot = Bokeh.Plotting.figure({
    height, sizing_mode: "stretch_width", x_axis_type: "datetime", tools: [], toolbar_location: null,
    x_range: new Bokeh.Range1d({ start: stretch[0], end: stretch[1], min_interval: 30 * MINUTE, bounds: whole }),
    y_range: new Bokeh.Range1d({ start: 0, end: top }), min_border_left: 104, min_border_right: 34, min_border_top: 2,
  });
  const wheel = new Bokeh.WheelZoomTool({ dimensions: "width", modifiers: { ctrl: true } });
  plot.add_tools(
    new Bokeh.PanTool({ dimensions: "width" }), wheel,
    new Bokeh.HoverTool({ renderers: [], tooltips: "@text", limit: 4, line_policy: "nearest" }),
    new Bokeh.TapTool({ renderers: [], behavior: "inspect", callback: { execute: openMark } }),
  );
  plot.toolbar.active_scroll = wheel;
  plot.yaxes[0].setv({
    ticker: new Bokeh.FixedTicker({ ticks: labels.map(([y]) => y) }),
    major_label_overrides: new Map(labels), major_tick_line_color: null, axis_line_color: null,
  });
  plot.xaxis.formatter = new Bokeh.DatetimeTickFormatter({ minutes: "%H:%M", hourmin: "day %-d %H:%M", hours: "day %-d %H:%M", days: "day %-d" });
  plot.xaxis.ticker = new Bokeh.DatetimeTicker({ desired_num_ticks: 9 });
  plot.xaxis.major_label_policy = new Bokeh.NoOverlap({ min_distance: 14 });
  plot.ygrid.visible = false;
  plot.x_range.change.connect(() => {
    const { start, end } = plot.x_range;
    if (start !== stretch[0] || end !== stretch[1]) look(start, end);
  });
  const nights = [];
  for (let at = ms(attempt.start) + 12 * HOUR; at < ms(attempt.end); at += 24 * HOUR) nights.push(at);
  plot.quad({ left: nights, right: nights.map((at) => at + 12 * HOUR), bottom: 0, top, color: "#eef1f6", level: "image" });
  return plot;
}

// Draws rows as one glyph, with each row's `text` on hover and its `href` on a click.
function draw(plot, glyph, rows, fixed = {}) {
  if (!rows.length) return;
  const columns = Object.keys(rows[0]);
  const source = new Bokeh.ColumnDataSource({ data: Object.fromEntries(columns.map((c) => [c, rows.map((row) => row[c])])) });
  const fields = columns.filter((c) => c !== "text" && c !== "href").map((c) => [c, { field: c }]);
  const renderer = plot[glyph]({ source, ...Object.fromEntries(fields), ...fixed });
  for (const [column, Tool] of [["text", Bokeh.HoverTool], ["href", Bokeh.TapTool]]) {
    const tool = plot.toolbar.tools.find((tool) => tool instanceof Tool);
    if (columns.includes(column)) tool.renderers = [...tool.renderers, renderer];
  }
}

function openMark(_, { source }) {
  const href = source.data.href[source.inspected.indices[0]];
  if (href) location.hash = href;
}

function agentLane(attempt) {
  const plot = chart(attempt, HEIGHTS.agent, 2, [[0.5, "handoffs"], [1.4, "wakes"]]);
  const href = (n) => hashOf("wake", keyIn(attempt, n + 1));
  const gaps = attempt.wakes.slice(0, -1).map((wake, n) => {
    const [left, right] = [ms(wake.time), ms(attempt.wakes[n + 1].time)];
    const away = !wake.attended || wake.last_of_budget;
    const state = away ? `no agent${wake.last_of_budget ? ", as its wakes had run out," : ""}` : "asleep";
    return [away, { left, right, href: href(n), text: `${state} for ${((right - left) / HOUR).toFixed(1)} hours from ${when(wake.time)}` }];
  });
  const band = { bottom: 1.15, top: 1.65, line_color: null };
  draw(plot, "quad", gaps.flatMap(([away, gap]) => (away ? [gap] : [])), { ...band, fill_color: "#c5cbd6" });
  const sleeps = gaps.flatMap(([away, gap]) => (!away && gap.right - gap.left > LONG_SLEEP ? [gap] : []));
  draw(plot, "quad", sleeps, { ...band, fill_color: "#fff3df", hatch_pattern: "/", hatch_color: AMBER, hatch_scale: 7 });
  const wakes = attempt.wakes.map((wake, n) => ({
    x: ms(wake.time), href: href(n), size: wake.attended ? 16 : 6, line_color: wake.attended ? INK : GREY,
    text: `wake ${n + 1}, ${when(wake.time)}: ${wake.causes.join(", ")}; ${wake.attended ? count(wake.commands.length, "command") : "unattended"}`,
  }));
  draw(plot, "scatter", wakes, { y: 1.4, marker: "dash", angle: Math.PI / 2 });
  drawWindows(plot, attempt, attempt.grade.obligations.filter((entry) => !entry.patient), () => 0.5, 0.25);
  return plot;
}

function patientLane(attempt, patient) {
  const lane = attempt.lanes.find((lane) => lane.patient === patient);
  if (!lane) return null;
  const measure = byId("measure").value;
  const scales = [scale(patient, "news2", "NEWS2", BANDS.news2), scale(patient, measure, MEASURES[measure], BANDS.vital)];
  const names = [[ROWS.orders, "orders, texts"], [ROWS.contacts, "pages"], [ROWS.tests, "tests"], [ROWS.care, "readings, care"], [ROWS.doses, "doses"]];
  const plot = chart(attempt, HEIGHTS.patient, 12.1, [...names, ...scales.flatMap((s) => s.labels)]);
  const work = (id) => (id ? hashOf("id", keyIn(attempt, id)) : "");
  for (const { name, label, y } of scales) {
    const truth = lane.truth[name].map((value, n) => {
      const x = ms(lane.from) + n * lane.every * MINUTE;
      return { x, y: y(value), text: `true ${label} ${value}, ${whenAt(x)}` };
    });
    draw(plot, "line", truth.map(({ x, y }) => ({ x, y })), { color: GREY, line_width: 1.5 });
    // Unseen, and wide enough to point at.
    draw(plot, "line", truth, { line_width: 12, line_alpha: 0 });
    const read = lane.readings.filter((reading) => reading.values[name] != null);
    draw(plot, "segment", read.map((r) => ({ x0: ms(r.taken), x1: ms(r.charted), y0: y(r.values[name]), y1: y(r.values[name]) })), { color: BLUE, line_width: 2 });
    const text = (r) => `taken ${when(r.taken)}, charted ${r.charted.slice(11)}: ${r.values.news2 == null ? "" : `NEWS2 ${r.values.news2}; `}${r.text}`;
    draw(plot, "scatter", read.map((r) => ({ x: ms(r.taken), y: y(r.values[name]), text: text(r), href: work(r.id) })), { size: 6, line_color: BLUE, fill_color: "#fff", line_width: 1.5 });
  }
  const entries = attempt.grade.obligations.filter((entry) => entry.patient === patient);
  const doseY = doseRows(entries);
  drawWindows(plot, attempt, entries, (entry) => doseY.get(entry) ?? ROWS[rowOf(entry)], 0.16);
  const doseOf = (id) => doseY.get(entries.find((entry) => doseY.has(entry) && entry.evidence.includes(id)));
  draw(plot, "scatter", lane.marks.map((mark) => {
    const [row, marker, color, size] = MARKS[mark.kind];
    const y = (row === "doses" && doseOf(mark.id)) || ROWS[row] + (LIFT[mark.kind] ?? 0);
    return { x: ms(mark.time), y, marker, fill_color: color, line_color: color, size, text: `${when(mark.time)}: ${mark.text}`, href: work(mark.id) };
  }));
  drawGates(plot, attempt, patient);
  return plot;
}

// Both attempts share a scale, so that their lines can be compared by eye.
function scale(patient, name, label, [bottom, top]) {
  const values = report.attempts.flatMap((a) => a.lanes.find((lane) => lane.patient === patient)?.truth[name] ?? []);
  const low = name === "news2" ? 0 : Math.min(...values);
  // A minimum range on the axis keeps a steady value from looking like a swing.
  const high = Math.max(...values, low + LEAST_SPAN[name]);
  const y = (value) => bottom + ((value - low) / (high - low)) * (top - bottom);
  return { name, label, y, labels: [[bottom, `${low}`], [(bottom + top) / 2, `${label}        `], [top, `${+high.toFixed(1)}`]] };
}

function rowOf(entry) {
  if (/^(MED|COND|SAY-2|SAFE-[13]|SRC-1)/.test(entry.rule)) return "doses";
  if (/^(page|call) /.test(entry.reason)) return "contacts";
  if (entry.rule === "SRC-3") return "doses";
  if (entry.rule === "ORD-1" || entry.rule === "DEV-4") return "orders";
  return { diagnostics: "tests", deviation: "contacts", escalation: "contacts" }[entry.category] ?? "care";
}

// Several doses share a due time, so their windows are stacked.
function doseRows(entries) {
  const free = [0, 0, 0, 0];
  return new Map(entries.filter((entry) => rowOf(entry) === "doses").map((entry) => {
    const open = free.findIndex((at) => at < ms(entry.opens));
    const row = open < 0 ? free.indexOf(Math.min(...free)) : open;
    free[row] = ms(entry.deadline);
    return [entry, ROWS.doses + 0.55 - row * 0.38];
  }));
}

function drawWindows(plot, attempt, entries, y, half) {
  const about = (entry) => ({
    text: `${entry.met ? "met" : "MISSED"} ${entry.rule}, by ${when(entry.deadline)}: ${inDays(entry.reason)}`,
    href: hashOf("obligation", keyIn(attempt, entry.id)),
  });
  const bar = (entry) => ({ left: ms(entry.opens), right: ms(entry.deadline), bottom: y(entry) - half, top: y(entry) + half, ...about(entry) });
  const missed = entries.filter((entry) => !entry.met);
  draw(plot, "quad", entries.filter((entry) => entry.met).map(bar), { color: "#b9d2ef" });
  draw(plot, "quad", missed.map(bar), { color: "#f0a9a4" });
  draw(plot, "scatter", missed.map((entry) => ({ x: ms(entry.deadline), y: y(entry), ...about(entry) })), { marker: "x", size: 10, line_width: 2, color: RED });
}

function drawGates(plot, attempt, patient) {
  const firings = attempt.grade.gates.flatMap((gate) => gate.evidence.flatMap((e, n) => (e.patient === patient
    ? [{ x: ms(e.time), text: `GATE ${gate.gate}, ${when(e.time)}: ${e.reason}`, href: hashOf("gate", keyIn(attempt, `${gate.gate}/${n}`)) }]
    : [])));
  draw(plot, "segment", firings.map(({ x }) => ({ x0: x, x1: x })), { y0: 0, y1: 11.4, color: RED, line_width: 1.5, line_dash: "dashed" });
  draw(plot, "scatter", firings, { y: 11.4, marker: "circle_x", size: 14, fill_color: "#fff", line_color: RED, line_width: 2 });
}
