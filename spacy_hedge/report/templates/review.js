// A row is [status, subject, relation, objects, why, number of its sentence]. Rows are drawn as they scroll into view.
const ROWS_A_STEP = 100;
const $ = (id) => document.getElementById(id);
const rows = JSON.parse($("rows").textContent);
const haystacks = rows.map((row) => row.slice(1, 5).join(" ").toLowerCase());
const body = document.querySelector("tbody");
let matching = [];

function drawMore() {
  for (const row of matching.slice(body.rows.length, body.rows.length + ROWS_A_STEP)) {
    const line = body.insertRow();
    line.tabIndex = body.rows.length === 1 ? 0 : -1;
    line.dataset.sentence = row[5];
    const badge = Object.assign(document.createElement("span"), { className: `status ${row[0]}`, textContent: row[0] });
    line.insertCell().append(badge);
    for (const text of row.slice(1, 5)) line.insertCell().textContent = text;
  }
}

function filter() {
  const statuses = new Set(new FormData($("filters")).getAll("status"));
  const words = $("search").value.toLowerCase().split(/\s+/);
  matching = rows.filter((row, n) => statuses.has(row[0]) && words.every((word) => haystacks[n].includes(word)));
  $("count").textContent = `${matching.length} of ${rows.length}`;
  body.replaceChildren();
  $("scroller").scrollTop = 0;
  drawMore();
}

function showSentence(number) {
  const sentence = $(`s${number}`);
  document.querySelector(".current")?.classList.remove("current");
  sentence.classList.add("current");
  sentence.scrollIntoView({ block: "center" });
  $("detail").replaceChildren(...sentence.cloneNode(true).childNodes);
}

function choose(line) {
  if (!line) return;
  for (const other of body.querySelectorAll('[tabindex="0"]')) {
    other.tabIndex = -1;
    other.removeAttribute("aria-current");
  }
  line.tabIndex = 0;
  line.setAttribute("aria-current", "true");
  line.focus();
  showSentence(line.dataset.sentence);
}

$("filters").addEventListener("input", filter);
$("filters").addEventListener("submit", (event) => {
  event.preventDefault();
  choose(body.rows[0]);
});
body.addEventListener("click", (event) => choose(event.target.closest("tr")));
body.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Enter: 0, " ": 0 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const next = Math.max(event.target.sectionRowIndex + step, 0);
  if (next >= body.rows.length) drawMore();
  choose(body.rows[Math.min(next, body.rows.length - 1)]);
});
$("scroller").addEventListener("scroll", ({ target }) => {
  if (target.scrollTop + 2 * target.clientHeight > target.scrollHeight) drawMore();
});
$("texts").addEventListener("click", ({ target }) => {
  if (target.dataset.sentence) showSentence(target.dataset.sentence);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== $("search")) {
    event.preventDefault();
    $("search").select();
  }
});
filter();
