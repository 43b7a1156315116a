const { ApplicationV2, DialogV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { createCheckboxInput, createFormGroup } = foundry.applications.fields;

const count = () => game.settings.get("probe", "count");
const markOf = token => token.getFlag("probe", "mark");
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

class ProbePanel extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "probe-panel",
    tag: "form",
    position: { width: 360 },
    window: { title: "PROBE.Title", icon: "fa-solid fa-flask", contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true, handler: (event, form, data) => (window.submitted = data.object) },
    actions: {
      async more() {
        await game.settings.set("probe", "count", count() + 1);
        this.render({ parts: ["body"] });
      }
    }
  };

  static PARTS = {
    body: { template: "modules/probe/panel.hbs" },
    footer: { template: "templates/generic/form-footer.hbs" }
  };

  async _prepareContext() {
    return {
      count: count(),
      field: new foundry.data.fields.NumberField({ label: "PROBE.Count", hint: "PROBE.Hint", integer: true }),
      moods: { calm: "Calm", grim: "Grim" },
      buttons: [{ type: "submit", label: "Save" }]
    };
  }
}

Hooks.once("init", () => {
  const labels = { name: "PROBE.Count", hint: "PROBE.Hint" };
  game.settings.register("probe", "count", { ...labels, scope: "world", config: true, type: Number, default: 1 });
  game.settings.registerMenu("probe", "menu", { name: "Menu", label: "Open", type: ProbePanel, restricted: true });
  CONFIG.TextEditor.enrichers.push({
    id: "probe",
    pattern: /@Probe\[(\w+)]/g,
    enricher: async ([, word]) => make("button", { type: "button", textContent: word }),
    onRender: element => element.addEventListener("click", () => ui.notifications.info(element.textContent))
  });
});

Hooks.on("getSceneControlButtons", controls => {
  const onChange = () => new ProbePanel().render({ force: true });
  const look = { title: "PROBE.Title", icon: "fa-solid fa-flask", order: 9 };
  controls.tokens.tools.probe = { name: "probe", ...look, button: true, visible: game.user.isGM, onChange };
});

Hooks.on("renderTokenHUD", ({ document: token }, element) => {
  const button = make("button", { type: "button", className: "control-icon probe-mark", textContent: "M" });
  button.dataset.tooltip = "PROBE.Mark";
  button.addEventListener("click", async () => {
    const answer = await DialogV2.input({ window: { title: "PROBE.Mark" }, content: '<input type="number" name="n">' });
    if (answer) await token.setFlag("probe", "mark", answer.n);
  });
  element.querySelector(".col.left").append(button);
});

Hooks.on("drawToken", token => {
  const { PreciseText } = foundry.canvas.containers;
  token.mark = token.addChild(new PreciseText(markOf(token.document) ?? "", PreciseText.getTextStyle()));
});

Hooks.on("updateToken", (token, changes) => {
  if (!changes.flags?.probe) return;
  token.object.mark.text = markOf(token);
  canvas.interface.createScrollingText(token.object.center, `Marked ${markOf(token)}`);
});

Hooks.on("renderSceneConfig", ({ document: scene, id }, element) => {
  const input = createCheckboxInput({ name: "flags.probe.wet", value: scene.getFlag("probe", "wet") });
  element.querySelector('.tab[data-tab="basics"]').append(createFormGroup({ label: "Wet", input, rootId: id }));
});

Hooks.on("renderCombatTracker", (app, element) => {
  for (const name of element.querySelectorAll(".combatant .token-name")) name.append(make("i", { className: "probe" }));
});

Hooks.on("renderChatMessageHTML", (message, element) => (element.dataset.probe = markOf(message) ?? "none"));
