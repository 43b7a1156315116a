const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let chosen = "";

/** @param {"light"|"dark"|""} theme  Blank follows the browser, as Foundry does by default. */
export function setTheme(theme) {
  chosen = theme;
  const dark = theme ? theme === "dark" : prefersDark.matches;
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

prefersDark.addEventListener("change", () => setTheme(chosen));
