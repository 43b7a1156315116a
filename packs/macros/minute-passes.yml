_id: bbMinutePasses00
_key: "!macros!bbMinutePasses00"
name: A Minute Passes
type: script
img: modules/bated-breath/icons/breath.svg
command: |
  const { api } = game.modules.get("bated-breath");
  await api.passTime(60).catch(error => ui.notifications.error(error.message));
