// Bring a page to life. Python starts only once something that needs it comes near the screen.
import * as film from "./film.js";
import { notify } from "./notices.js";
import { keepPlace } from "./place.js";
import { ask, events } from "./python.js";
import * as transfer from "./transfer.js";
import { listen } from "./widgets.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const exercises = all(".exercise");
const alive = new Set();

async function showPassed() {
  const passed = exercises.length && (await ask("passed", { lesson: exercises[0].dataset.lesson }));
  for (const exercise of passed ? exercises : []) {
    exercise.querySelector(".passed").hidden = !passed.includes(exercise.dataset.cell);
  }
}

function run({ dataset: { lesson, cell, code } }) {
  ask("run", { lesson, cell, code });
}

function wake(cell) {
  if (alive.has(cell)) return;
  if (!alive.size) showPassed();
  alive.add(cell);
  if (cell.matches(".live")) run(cell);
}

const near = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) if (isIntersecting) wake(target);
  },
  { rootMargin: "600px" },
);
for (const cell of all(".exercise, .live")) near.observe(cell);

events.addEventListener("progress", () => {
  showPassed();
  for (const cell of all(".live.follows-progress")) if (alive.has(cell)) run(cell);
});
events.addEventListener("restart", () => {
  alive.clear();
  for (const drill of all(".exercise .widget-vbox .widget-vbox")) drill.remove();
});

// A widget dies with the worker. Using one in a quiz then sets the quiz up afresh.
listen((happening) => {
  const cell = document.getElementById(happening.widget_id).closest(".live, .exercise");
  if (alive.has(cell) || cell.matches(".exercise")) ask("deliver", happening);
  else wake(cell);
});

// What scrolls sideways must be within the keyboard's reach.
const wide = new ResizeObserver((entries) => {
  for (const { target } of entries)
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
});

function attendToWhatIsNew() {
  for (const box of all(
    "article :is(pre, .table-wrapper, .katex-display, .widget-output, .widget-html)",
  ))
    wide.observe(box);
  if (document.querySelector(".widget-nbhelpers-code textarea:not([hidden])")) {
    import("./exercises.js").then(({ upgrade }) =>
      all(".widget-nbhelpers-code textarea:not([hidden])").forEach(upgrade),
    );
  }
}
events.addEventListener("update", attendToWhatIsNew);
attendToWhatIsNew();

all(".film").forEach(film.setUp);
for (const button of all(".save-progress")) button.onclick = transfer.save;
for (const chooser of all(".merge-progress")) chooser.onchange = transfer.merge;
for (const button of all(".print")) button.onclick = () => print();
for (const button of all(".dismiss")) button.onclick = () => notify(button.value, false);
if (exercises.length) exercises.forEach((await import("./exercises.js")).setUp);
keepPlace();
