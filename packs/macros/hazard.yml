_id: bbHazard00000000
_key: "!macros!bbHazard00000000"
name: Breath Hazard
type: script
img: modules/bated-breath/icons/drowning.svg
command: |
  const { api } = game.modules.get("bated-breath");
  const tokens = canvas.tokens.controlled;
  if (!tokens.length) return ui.notifications.warn("Select a token first.");
  const abilities = Object.entries(CONFIG.DND5E.abilities).map(
    ([id, { label }]) => `<option value="${id}" ${id === "con" ? "selected" : ""}>${label}</option>`
  );
  const answer = await foundry.applications.api.DialogV2.input({
    window: { title: "Breath Hazard" },
    content: `<label>Breath lost <input name="amount" type="number" min="1" value="1" required autofocus></label>
      <label>Save DC <input name="dc" type="number" min="1" placeholder="No save"></label>
      <label>Ability <select name="ability">${abilities.join("")}</select></label>`
  });
  if (!answer) return;
  await api.hazard(tokens, answer.dc ? answer : { amount: answer.amount }).catch(error => ui.notifications.error(error.message));
