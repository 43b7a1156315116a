/**
 * What an item is called: its identifier, its name before translation, and its name.
 * @param {any} item
 * @returns {string[]}
 */
export const namesOf = item => [item.identifier, item.flags.babele?.originalName, item.name].filter(Boolean);
