_id: bbSurface0000000
_key: "!macros!bbSurface0000000"
name: Surface
type: script
img: modules/bated-breath/icons/breath.svg
command: |
  const { api } = game.modules.get("bated-breath");
  const tokens = canvas.tokens.controlled;
  if (!tokens.length) return ui.notifications.warn("Select a token first.");
  await api.surface(tokens).catch(error => ui.notifications.error(error.message));
