// Light or dark: the system's choice until the person makes one.

const system = matchMedia("(prefers-color-scheme: dark)");
const key = "pounce.theme";

export const isDark = () => document.documentElement.dataset.theme === "dark";

/** @param {string} theme */
function apply(theme) {
  document.documentElement.dataset.theme = theme;
  dispatchEvent(new Event("themechange"));
}

/** Nothing where the browser forbids storage. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function followTheme() {
  const update = () => apply(storage()?.getItem(key) ?? (system.matches ? "dark" : "light"));
  system.addEventListener("change", update);
  update();
}

export function toggleTheme() {
  const theme = isDark() ? "light" : "dark";
  storage()?.setItem(key, theme);
  apply(theme);
}
