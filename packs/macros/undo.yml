_id: bbUndo0000000000
_key: "!macros!bbUndo0000000000"
name: Undo Breath Change
type: script
img: modules/bated-breath/icons/share.svg
command: |
  const { api } = game.modules.get("bated-breath");
  if (canvas.tokens.controlled.length !== 1) return ui.notifications.warn("Select one token first.");
  await api.undo(canvas.tokens.controlled[0]).catch(error => ui.notifications.error(error.message));
