// A JupyterLab extension that keeps its shortcuts out of our slides and questions. It has no build.
(() => {
  const FORWARD = ["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"];
  const BACK = ["ArrowLeft", "ArrowUp", "PageUp", "Shift+ ", "Backspace"];
  const FOR_THE_BROWSER = /^(F11|Control\+Meta\+f|(Control|Meta)\+(Shift\+)?[-+=_0])$/; // size, zoom
  const NOT_FOR_TYPING = /(^|\+)(ArrowUp|ArrowDown|PageUp|PageDown|Escape|Tab|F\d+)$/;
  const CONTROL = ".jp-OutputArea :is(.noUi-handle, select, input)";
  const MARGIN = 16; // the blank pixels below a step

  const nameOf = (event) =>
    [...["Control", "Meta", "Alt", "Shift"].filter((x) => event.getModifierState(x)), event.key].join("+");

  const withoutShortcuts = (node) => node?.setAttribute("data-lm-suppress-shortcuts", "true");

  // With the focus on one of our buttons, a stray "x" would cut the cell. In code, Tab indents.
  function keepKeysInQuestions() {
    document.addEventListener("focusin", ({ target }) =>
      withoutShortcuts(target.closest?.(".nbhelpers-control")),
    );
    const indent = (event) => {
      const isInCode = event.target.matches?.(".nbhelpers-code textarea");
      if (!isInCode || event.key !== "Tab" || event.shiftKey) return;
      event.preventDefault();
      document.execCommand("insertText", false, "    "); // the one way that Undo can take back
    };
    document.addEventListener("keydown", indent, { capture: true }); // the box lets no key bubble up
  }

  function isForControl(key, target) {
    if (!target.matches(CONTROL)) return false;
    return target.matches("input") ? !NOT_FOR_TYPING.test(key) : /^Arrow(Left|Right)$/.test(key);
  }

  // The notebook takes the focus back from a control whose keys bubble up to it.
  function leaveTo(control) {
    withoutShortcuts(control);
    control.addEventListener("keydown", (event) => event.stopPropagation(), { once: true });
  }

  function focusNextControl(notebook) {
    const controls = [...notebook.node.querySelectorAll(`.jp-deck-mod-visible ${CONTROL}`)];
    controls[(controls.indexOf(document.activeElement) + 1) % controls.length]?.focus();
  }

  // A step that is too tall for the screen is scrolled through, before the next is taken.
  function step(notebook, commands, sign) {
    document.activeElement.blur(); // or a slider would keep Left and Right
    const { outerNode, activeCell } = notebook;
    const { top, bottom } = activeCell.node.getBoundingClientRect();
    const unseen = sign > 0 ? bottom - innerHeight : -top;
    if (unseen > MARGIN) return outerNode.scrollBy(0, sign * Math.min(unseen, 0.8 * innerHeight));
    commands.execute(sign > 0 ? "deck:forward" : "deck:back");
    outerNode.scrollTop = 0;
    notebook.activeCell.node.scrollIntoView({ block: "nearest" });
  }

  function keepKeysInSlides({ commands, shell }) {
    // The window hears of an event before JupyterLab does, wherever the focus is.
    const whilePresenting = (type, handle) => {
      const listener = (event) => {
        const panel = shell.currentWidget;
        const isOurs = panel?.hasClass("jp-Deck") && panel.model?.getMetadata?.("nbhelpers-slides");
        if (isOurs && !document.querySelector(".jp-Dialog")) handle(event, panel.content);
      };
      window.addEventListener(type, listener, { capture: true });
    };

    whilePresenting("keydown", (event, notebook) => {
      const key = nameOf(event);
      if (isForControl(key, event.target)) return leaveTo(event.target);
      event.stopImmediatePropagation();
      if (!FOR_THE_BROWSER.test(key)) event.preventDefault();
      if (FORWARD.includes(key)) step(notebook, commands, 1);
      if (BACK.includes(key)) step(notebook, commands, -1);
      if (key === "Tab") focusNextControl(notebook);
      if (key === "Escape") commands.execute("deck:stop");
    });

    // JupyterLab would go to the cell that was clicked, or open it for editing.
    for (const type of ["mousedown", "dblclick", "contextmenu", "focusin"]) {
      whilePresenting(type, (event, notebook) => {
        const { target } = event;
        if (!notebook.node.contains(target)) return;
        const slider = type === "mousedown" && target.closest(".noUi-base");
        if (slider) return slider.querySelector(CONTROL).focus(); // it lets no click bubble up
        event.stopImmediatePropagation();
        if (type !== "mousedown" || target.matches(CONTROL)) return;
        event.preventDefault();
        document.activeElement.blur();
      });
    }
  }

  function activate(app) {
    keepKeysInQuestions();
    keepKeysInSlides(app);
  }

  // JupyterLab asks each extension's container for its plugins.
  const plugin = { id: "nbhelpers:keys", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["nbhelpers-keys"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
