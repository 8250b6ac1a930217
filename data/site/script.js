"use strict";
// Names only ever go into textContent.
const $ = (selector) => document.querySelector(selector);
const stored = JSON.parse($("#stored").textContent);
const sections = [...document.querySelectorAll("section")];
const shown = () => sections[$("#board").selectedIndex];
const nameIn = (row) => row.querySelector("bdi").textContent;
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

function filter() {
  const wanted = plain($("#search").value), rows = [...shown().querySelectorAll("tbody tr")];
  for (const section of sections) section.hidden = section !== shown();
  for (const row of rows) row.hidden = !plain(nameIn(row)).includes(wanted);
  shown().querySelector(".podium").hidden = Boolean(wanted);
  $("#nobody").hidden = rows.some((row) => !row.hidden);
}

function sortBy(heading) {
  const column = heading.cellIndex, body = heading.closest("table").tBodies[0];
  const rises = heading.ariaSort ? heading.ariaSort === "descending" : column < 2;
  const figure = (row) => parseInt(row.cells[column].textContent);
  const compare = (a, b) => (column === 1 ? nameIn(a).localeCompare(nameIn(b)) : figure(a) - figure(b));
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", rises ? "ascending" : "descending");
  const order = (a, b) => (rises ? compare(a, b) : compare(b, a)) || a.dataset.row - b.dataset.row;
  body.append(...[...body.rows].sort(order));
}

function add(parent, tag, text = "", attributes = {}) {
  const made = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

function draw(curve) {
  const chart = $("svg"), ratings = curve.map(([, rating]) => rating);
  chart.replaceChildren();
  chart.toggleAttribute("hidden", !curve.length);
  if (!curve.length) return;
  const spread = Math.max(...ratings) - Math.min(...ratings);
  const power = 10 ** Math.floor(Math.log10(Math.max(10, spread / 4)));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => each * 4 >= spread);
  const low = Math.floor(Math.min(...ratings) / step) * step;
  const high = (Math.floor(Math.max(...ratings) / step) + 1) * step;
  const [last, now] = curve.at(-1);
  const x = (games) => 44 + (games / (last || 1)) * 308;
  const y = (rating) => 168 - ((rating - low) / (high - low)) * 158;
  for (let rating = low; rating <= high; rating += step) {
    add(chart, "line", "", { x1: 44, x2: 352, y1: y(rating), y2: y(rating) });
    add(chart, "text", rating, { x: 38, y: y(rating) + 4, "text-anchor": "end" });
  }
  add(chart, "text", chart.getAttribute("aria-label"), { x: 44, y: 186 });
  const points = curve.map(([games, rating]) => `${x(games)},${y(rating)}`).join(" ");
  add(chart, "polygon", "", { points: `${x(curve[0][0])},168 ${points} 352,168` });
  add(chart, "polyline", "", { points });
  add(chart, "circle", "", { cx: x(last), cy: y(now), r: 4 });
}

function openPlayer(index) {
  const row = shown().querySelector(`tr[data-row="${index}"]`);
  const [place, , rating, games, , won] = [...row.cells].map((cell) => cell.textContent.trim());
  const { peak, curve, latest } = stored.boards[sections.indexOf(shown())][index];
  const rank = `${row.querySelector("i").textContent} ${rating}`;
  for (const [id, text] of Object.entries({ name: nameIn(row), rank, place, games, won, peak })) {
    document.getElementById(id).textContent = text;
  }
  draw(curve);
  $("#latest").replaceChildren();
  $("h3").hidden = !latest.length;
  for (const [change, what, day] of latest) {
    const line = add($("#latest"), "li");
    add(line, "b", change, { class: change.startsWith("−") ? "down" : "" });
    add(line, "span", what);
    add(line, "small", day);
  }
  $("dialog").showModal();
}

$("main").addEventListener("click", ({ target }) => {
  if (target.closest("th")) sortBy(target.closest("th"));
  else if (target.closest("[data-row]")) openPlayer(target.closest("[data-row]").dataset.row);
});
$("dialog").addEventListener("click", ({ target }) => target === $("dialog") && target.close());
$("nav").addEventListener("input", filter);
$("nav").hidden = $("#hint").hidden = false;
filter();
