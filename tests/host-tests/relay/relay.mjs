const heard = (globalThis.heard = []);

for (const hook of ["preUpdateActor", "updateActor", "userConnected"]) {
  Hooks.on(hook, (...args) => void heard.push([hook, args.at(-1)]));
}
game.socket.on("module.relay", (word, senderId) => heard.push([word, senderId]));
