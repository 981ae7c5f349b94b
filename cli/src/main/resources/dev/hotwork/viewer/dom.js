/** Makes an element. Strings among the children become text, and never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const byId = id => document.getElementById(id);

/** glow-edge and glowEdge are both "Glow edge". */
export function words(name) {
  const spaced = name.replace(/-/g, ' ').replace(/[A-Z]/g, letter => ` ${letter.toLowerCase()}`);
  return spaced[0].toUpperCase() + spaced.slice(1);
}

export const rounded = (value, digits = 3) => Number(value.toPrecision(digits));
