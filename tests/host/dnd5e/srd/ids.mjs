/** A document id that is the same on every client and in every run. */
export function idOf(text) {
  const hash = [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 7);
  return `${text.split("/").at(-1).replace(/\W/g, "").slice(0, 9)}${hash.toString(36)}`.padEnd(16, "0");
}

export const slug = name => name.toLowerCase().replaceAll("'", "").match(/\w+/g).join("-");

export const uuidOf = path => `Compendium.dnd5e.${path.split("/")[0]}.Item.${idOf(path)}`;
