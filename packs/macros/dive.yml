_id: bbDive0000000000
_key: "!macros!bbDive0000000000"
name: Dive
type: script
img: modules/bated-breath/icons/water-breathing.svg
command: |
  const { api } = game.modules.get("bated-breath");
  const tokens = canvas.tokens.controlled;
  if (!tokens.length) return ui.notifications.warn("Select a token first.");
  await api.submerge(tokens).catch(error => ui.notifications.error(error.message));
