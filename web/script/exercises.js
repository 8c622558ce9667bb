// An exercise: its editor, and the buttons below it.
import * as drafts from "./drafts.js";
import { editor } from "./editor.js";
import { notify } from "./notices.js";
import { ask } from "./python.js";

export function setUp(exercise) {
  const { lesson, cell, label } = exercise.dataset;
  const place = exercise.querySelector(".editor");
  const stub = place.textContent.trimEnd();
  const keep = (code) => drafts.keep(cell, [Math.floor(Date.now() / 1000), code]);

  async function check() {
    if (exercise.ariaBusy === "true") return;
    exercise.ariaBusy = "true";
    notify("stopped", false);
    await ask("check", { lesson, cell, code: text.read() }, () =>
      exercise.classList.add("is-wrong"),
    );
    exercise.classList.remove("is-wrong");
    exercise.ariaBusy = "false";
  }

  place.replaceChildren();
  const code = drafts.all()[cell]?.[1] ?? stub;
  const tabIndents = "tabIndents" in exercise.dataset;
  const text = editor(place, { code, label, tabIndents, onEdit: keep, onRun: check });
  drafts.whenAnotherTabKeeps(cell, ([, theirs]) => text.write(theirs));
  exercise.querySelector(".check").onclick = check;
  exercise.querySelector(".reset").onclick = ({ target }) => {
    if (text.read() === stub || !confirm(target.value)) return;
    text.write(stub);
    keep(stub);
  };
  exercise.querySelector(".buttons").hidden = false;
}

// Give a plain box for code, such as a mock interview's, the same editor.
export function upgrade(box) {
  const onEdit = (code) => {
    box.value = code;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const onRun = () => box.closest(".widget-vbox").querySelector("button").click();
  const place = Object.assign(document.createElement("div"), { className: "editor" });
  box.hidden = true;
  box.after(place);
  editor(place, { code: box.value, label: box.ariaLabel, tabIndents: true, onEdit, onRun });
}
