/** A fight from full Breath to drowning and rescue, with SRD heroes and spells. */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as game from "./support/game.mjs";

const { act, api, breathOf, cardOf, cards, hit, hpOf, move, next, place, region, rig, set, statusesOf, use } = game;

const EDITIONS = {
  legacy: { hero: "heroes/akra-dragonborn-cleric", spells: "spells" },
  modern: { hero: "actors24/level-5/zanna", spells: "spells24" }
};

for (const [edition, { hero, spells }] of Object.entries(EDITIONS)) {
  test(`the worked fight, under the ${edition} rules`, async () => {
    await set("dnd5e.rulesVersion", edition);
    await region("water", { surface: 0 });
    const system = { abilities: { con: { value: 14 } }, attributes: { hp: { value: 40, max: 40 } } };
    const enter = async at => place(await rig.importActor(hero, { owner: "Player", system }), { at, elevation: -20 });
    const [diver, ally] = [await enter([1, 1]), await enter([2, 1])];
    const fireBolt = await rig.addItem(diver.actor, `${spells}/fire-bolt`);
    const cureWounds = await rig.addItem(diver.actor, `${spells}/cure-wounds`);
    const combat = await game.startFight(diver, ally);
    await act(api.adjust(ally, 10));
    const rolling = total => total - diver.actor.system.abilities.con.save.value;
    const slots = () => diver.actor.system.spells.spell1.value;
    assert.deepEqual(api.status(diver), {
      breath: 5,
      full: 5,
      dc: 12,
      drowning: false,
      holding: true,
      secondsLeft: null
    });

    await use(fireBolt);
    assert.equal(breathOf(diver), 3);
    await next(combat);
    assert.equal(breathOf(diver), 2);
    await hit(diver, 25, rolling(11));
    assert.equal(breathOf(diver), 1);
    assert.equal(cards("save")[0].rolls[0].options.target, 12);

    await next(combat);
    const before = slots();
    assert.equal(await use(cureWounds), undefined);
    assert.deepEqual([breathOf(diver), slots()], [1, before]);
    assert.match(cards("refusal")[0].content, /too little Breath to cast Cure Wounds/);
    await next(combat);
    assert.equal(breathOf(diver), 0);

    await next(combat, rolling(12));
    assert.equal(api.status(diver).dc, 14);
    await next(combat);

    await next(combat, rolling(13));
    assert.deepEqual([api.status(diver).drowning, hpOf(diver), statusesOf(diver)], [true, 0, ["unconscious", "prone"]]);
    await next(combat);
    await game.heal(diver, 6);
    assert.deepEqual([api.status(diver).drowning, breathOf(diver), statusesOf(diver)], [false, 0, ["prone"]]);

    await next(combat, rolling(14));
    assert.equal(api.status(diver).dc, 16);
    await next(combat);
    await act(api.share(ally, diver, 2));
    assert.deepEqual([breathOf(diver), api.status(diver).dc], [2, 12]);

    await next(combat);
    await move(diver, { elevation: -5 });
    assert.equal(breathOf(diver), 5);
    await next(combat);
    assert.equal(breathOf(diver), 5);

    const saves = cards("save").map(cardOf);
    assert.deepEqual(
      saves.map(({ save }) => save.dc),
      [12, 12, 14, 14]
    );
    assert.deepEqual(
      saves.map(({ passed }) => passed),
      [false, true, false, true]
    );
  });
}
