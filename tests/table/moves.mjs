/**
 * What the table's buttons do, in the place of Foundry's sheets and movement. None of it knows a Breath rule.
 * Each runs in a seat, as text, so it sees only that seat's globals and the token that it is given.
 */

/** The sample party, in a fight on the floor of the flooded cave. */
export async function setScene() {
  const cave = await fromUuid("Compendium.bated-breath.scenes.Scene.bbFloodedCave000");
  await Scene.create({ ...cave.toObject(), active: true });
  const features = await Promise.all(
    ["bbShareBreath000", "bbCrushBreath000"].map(id => fromUuid(`Compendium.bated-breath.features.Item.${id}`))
  );
  const cast = [
    ["actors24/level-5/zanna", 1000, 700, "Player"],
    ["actors24/merrow", 1100, 500],
    ["actors24/level-5/akra", 1100, 800, "Player"],
    ["actors24/level-5/randal", 900, 1000, "Player"],
    ["actors24/bandit", 1000, 1000]
  ];
  const tokens = [];
  for (const [path, x, y, owner] of cast) {
    const actor = await rig.importActor(path, { owner });
    await actor.createEmbeddedDocuments(
      "Item",
      features.map(feature => feature.toObject())
    );
    const { ALWAYS, OWNER } = CONST.TOKEN_DISPLAY_MODES;
    tokens.push(await rig.placeToken(actor, { x, y, displayName: ALWAYS, displayBars: OWNER }));
  }
  await (await rig.createCombat(tokens)).startCombat();
}

export const lookAtParty = () => canvas.pan({ x: 1060, y: 820, scale: Math.min(1, innerHeight / 720) });

/** By label. The cave's floor is at elevation 0, and its deep water is 20 ft. */
export const MOVES = {
  Dive: token => token.update({ elevation: Math.max(0, token.elevation - 15) }),
  Rise: token => token.update({ elevation: Math.min(20, token.elevation + 15) }),
  Cast: token => {
    const spell = token.actor.itemTypes.spell.find(({ name }) => ["Magic Missile", "Cure Wounds"].includes(name));
    if (!spell) throw new Error(`${token.name} knows no spell. Try Zanna or Akra.`);
    spell.system.activities.contents[0].use({ subsequentActions: false });
  },
  Hit: token => token.actor.applyDamage(6),
  Heal: token => token.actor.applyDamage(-6),
  Grappled: token => token.actor.toggleStatusEffect("grappled"),
  Share: token => token.actor.items.getName("Share Breath").use(),
  Crush: token => token.actor.items.getName("Crush Breath").use(),
  "Next turn": () => {
    if (!game.combat?.started) throw new Error("The fight is over. Reload the page for another.");
    if (!game.combat.combatant.isOwner) throw new Error("This turn is not yours. Take the Gamemaster's seat.");
    return game.combat.nextTurn();
  },
  Undo: token => game.modules.get("bated-breath").api.undo(token)
};
