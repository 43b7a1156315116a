import { SCENARIOS } from "./scenarios.mjs";
import { startTrace } from "./tracer.mjs";

/** Play one scenario in the running client. `<resolved>` marks the moment the traced call's promise settled. */
export async function replay(name) {
  const { act, after } = await SCENARIOS[name]();
  await rig.settle();
  rig.log.notifications.length = 0;
  const stop = startTrace();
  const returned = await act();
  Hooks.callAll("<resolved>");
  await rig.settle();
  const hooks = stop();
  const errors = rig.log.errors.splice(0);
  if (errors.length) throw new AggregateError(errors, `Errors were logged during "${name}"`);
  if (rig.dice.pending.splice(0).length) throw new Error(`Scripted dice were left over after "${name}"`);
  const notifications = rig.log.notifications.map(({ message }) => message);
  return { hooks, returned: (returned ?? null) === null ? String(returned) : "a value", after: after(), notifications };
}
