import { element } from '../dom.js';
import { editor } from '../link.js';
import { state, watch } from '../store.js';
import { button, buttons, form, slider, toggle } from './controls.js';

export function parametersTab({ parameters }) {
  const send = editor('set', (answer, more) => more || show(state.parameters));
  const { add, show } = form(send);
  const rows = parameters.map(({ name, isSwitch, isWhole, usual, min, max, unit }) => ({
    name,
    unit,
    usual: isSwitch ? usual !== 0 : usual,
    row: isSwitch ? add(name, toggle, name) : add(name, slider, name, { min, max, unit, whole: isWhole }),
  }));
  rows.forEach(({ row, usual, unit }) => (row.title = `Default: ${usual} ${unit}`));

  // The default of undoMemory is 0, which would throw the history away.
  const changed = () => rows.filter(({ name, usual }) => name !== 'undoMemory' && state.parameters[name] !== usual);
  const reset = button('Back to the defaults', () => send(Object.fromEntries(changed().map(({ name, usual }) => [name, usual]))));
  const search = element('input', { type: 'search', placeholder: 'Find a parameter', ariaLabel: 'Find a parameter' });
  search.oninput = () => rows.forEach(({ name, row }) =>
    (row.hidden = !name.toLowerCase().includes(search.value.replace(/\s/g, '').toLowerCase())));

  watch(['parameters'], () => {
    show(state.parameters);
    const marked = changed();
    rows.forEach(one => one.row.classList.toggle('changed', marked.includes(one)));
    reset.disabled = marked.length === 0;
  });
  return [search, buttons(reset), ...rows.map(({ row }) => row)];
}
