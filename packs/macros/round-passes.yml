_id: bbRoundPasses000
_key: "!macros!bbRoundPasses000"
name: A Round Passes
type: script
img: modules/bated-breath/icons/breath.svg
command: |
  const { api } = game.modules.get("bated-breath");
  await api.passTime(6).catch(error => ui.notifications.error(error.message));
