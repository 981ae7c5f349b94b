import { byId, element, rounded } from './dom.js';

/** The library's colour scales, as evenly spaced sRGB stops. */
export const RAMPS = {
  heat: ['#1b1b3a', '#5a1a6e', '#b02a4a', '#f0641e', '#fcc230', '#ffffe0'],
  stress: ['#1e3cdc', '#28b4e6', '#e6e6c8', '#f59628', '#dc1414'],
  plain: ['#3c1464', '#32648c', '#1e9b8c', '#64c85a', '#fae628'],
};

const shown = new Map();

/** Shows one owner's scales, each as [label, ramp, low, high], in place of its last. */
export function showLegends(owner, scales) {
  const text = end => element('span', {}, String(typeof end === 'number' ? rounded(end, 4) : end));
  shown.set(owner, scales.map(([label, ramp, low, high]) => {
    const bar = element('i');
    bar.style.background = `linear-gradient(to right, ${ramp})`;
    return element('div', {}, text(low), text(label), text(high), bar);
  }));
  byId('legends').replaceChildren(...[...shown.values()].flat());
}
