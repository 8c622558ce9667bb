// Keep the page in step with the widgets of web/browser/widgets.py.
const CONTROL = "input, select, textarea";
const FOCUSABLE = ":is(input, textarea, select, button, .cm-content):not(:disabled)";

export function update(changes, typeset) {
  const focused = document.activeElement;
  const output = focused.closest(".output");
  const order = [...(output?.querySelectorAll(FOCUSABLE) ?? [])];
  const made = new Map();
  const find = (id) => made.get(id) ?? document.getElementById(id);

  for (const { id, tag, html, children, value, disabled, ...attributes } of changes) {
    const element = find(id) ?? Object.assign(document.createElement(tag), { id });
    made.set(id, element);
    for (const [name, text] of Object.entries(attributes)) {
      if (text) element.setAttribute(name, text);
    }
    if (html !== undefined) element.innerHTML = typeset(html);
    if (children) arrange(element, children.map(find));
    const control = element.matches("label") ? element.querySelector(CONTROL) : element;
    if (value !== undefined) control[control.type === "checkbox" ? "checked" : "value"] = value;
    if (disabled !== undefined) control.disabled = disabled;
  }

  // When the button that was pressed has gone, the keyboard carries on from what has come.
  if (output && (!focused.isConnected || focused.disabled)) {
    const usable = [...output.querySelectorAll(FOCUSABLE)];
    const later = order.slice(order.indexOf(focused));
    const next = usable.find((x) => !order.includes(x) || later.includes(x));
    (next ?? output).focus();
  }
}

// An element that stays is not moved, which would cost it the focus.
function arrange(box, children) {
  for (const old of [...box.childNodes]) if (!children.includes(old)) old.remove();
  children.forEach((child, place) => {
    if (box.children[place] !== child) box.insertBefore(child, box.children[place] ?? null);
  });
}

// Report what the learner does to any widget.
export function listen(send) {
  const on = (type, event, selector, applies = () => true) =>
    document.addEventListener(type, (happened) => {
      const widget = happened.target.closest?.(selector);
      if (!widget || !applies(happened)) return;
      const control = widget.querySelector(CONTROL);
      const value = control?.type === "checkbox" ? control.checked : (control?.value ?? null);
      send({ widget_id: widget.id, event, value });
    });
  on("click", "click", ".widget-button");
  on("input", "input", "label[id^=widget-]");
  on("keydown", "enter", ".widget-text", ({ key }) => key === "Enter");
}
