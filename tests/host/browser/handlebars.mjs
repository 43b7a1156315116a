/** Handlebars has no build as an ES module. The page loads it as a script, and its import map points here. */
export default globalThis.Handlebars;
