// A JupyterLab extension for notebooks that use nbhelpers. It imports nothing, so it has no build.
(() => {
  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const SAVE_DELAY = 1000; // milliseconds
  const LEAVING = ["filemenu:shutdown", "filemenu:logout"];

  const isOurs = (model) =>
    !model.getMetadata("widgets") && // saved widget state means that its widgets are meant to last
    (model.getMetadata("homework") ||
      [...model.cells].some((cell) => cell.sharedModel.getSource().includes("nbhelpers")));

  const withoutWidget = ({ [WIDGET]: _, ...still }) => still;

  // A widget dies with its kernel. Its output also holds a still picture, or its questions as text.
  function showStills(model) {
    if (!isOurs(model)) return;
    for (const { outputs } of model.cells) {
      for (let i = 0; i < (outputs?.length ?? 0); i++) {
        const output = outputs.get(i);
        if (WIDGET in output.data) output.setData({ data: withoutWidget(output.data) });
      }
    }
  }

  function keepWidgetsOutOfTheFile(model) {
    const toJSON = model.toJSON.bind(model);
    model.toJSON = () => {
      const notebook = toJSON();
      for (const cell of isOurs(model) ? notebook.cells : []) {
        cell.outputs &&= cell.outputs.map((output) =>
          output.data ? { ...output, data: withoutWidget(output.data) } : output,
        );
      }
      return notebook;
    };
  }

  // JupyterLab would offer to overwrite, in a dialog that the next key typed can accept.
  async function savedAside(context, app, stamp) {
    const { contents } = app.serviceManager;
    const known = context.contentsModel?.hash;
    const onDisk = await contents.get(context.path, { content: false, hash: true }).catch(() => ({}));
    if (!known || !onDisk.hash || onDisk.hash === known) return false;
    const path = context.path.replace(/\.ipynb$/, `.copy-${stamp}.ipynb`);
    const isNew = await contents.get(path, { content: false }).then(() => false, () => true);
    await contents.save(path, { type: "notebook", content: context.model.toJSON() });
    const message = `This notebook was changed in another tab. Your work here is saved as ${path}.`;
    if (isNew) app.commands.execute("apputils:notify", { message, options: { autoClose: false } });
    return true;
  }

  // JupyterLab saves every two minutes by itself, and not at all on Shut Down.
  function saveAsTheyWork(context, app, savers) {
    const cells = () => JSON.stringify(context.model.toJSON().cells);
    const save = context.save.bind(context);
    const stamp = Date.now().toString(36);
    let saved = cells();
    let timer = null;
    // So that "Revert Notebook to Checkpoint" goes back to the start of this sitting, and no further.
    let queue = isOurs(context.model) ? context.createCheckpoint() : Promise.resolve();

    // Two saves at once would each take the other for a change made by someone else.
    context.save = () => {
      queue = queue.catch(() => {}).then(async () => {
        const saving = cells();
        if (!(isOurs(context.model) && (await savedAside(context, app, stamp)))) await save();
        saved = saving;
      });
      return queue;
    };

    function saveChanges() {
      clearTimeout(timer);
      timer = null;
      if (context.isDisposed || !context.contentsModel?.writable || !isOurs(context.model)) return;
      if (cells() !== saved) context.save();
      return queue.catch(() => {}); // JupyterLab has shown the error
    }

    savers.add(saveChanges);
    context.disposed.connect(() => savers.delete(saveChanges));
    context.model.contentChanged.connect(() => (timer ??= setTimeout(saveChanges, SAVE_DELAY)));
  }

  // A save that is still on its way when the server stops is lost.
  function saveBeforeLeaving(commands, savers) {
    const execute = commands.execute.bind(commands);
    commands.execute = (id, args) =>
      LEAVING.includes(id)
        ? Promise.allSettled([...savers].map(async (save) => save())).then(() => execute(id, args))
        : execute(id, args);
  }

  function activate(app) {
    const savers = new Set(); // one for each open notebook
    saveBeforeLeaving(app.commands, savers);
    const known = new WeakSet(); // two views of one notebook share a context
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(_panel, context) {
        if (known.has(context)) return;
        known.add(context);
        context.ready.then(() => {
          const { model, sessionContext } = context;
          keepWidgetsOutOfTheFile(model);
          showStills(model);
          sessionContext.kernelChanged.connect((_, { oldValue }) => oldValue && showStills(model));
          sessionContext.statusChanged.connect(
            (_, status) => /restarting|dead/.test(status) && showStills(model),
          );
          saveAsTheyWork(context, app, savers);
        });
      },
    });
  }

  // JupyterLab asks each extension's container for its plugins.
  const plugin = { id: "nbhelpers:keeping", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.nbhelpers = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
