import { element } from '../dom.js';
import { RAMPS, showLegends } from '../legends.js';
import { editor } from '../link.js';
import { state, watch } from '../store.js';
import { choice, form, heading, menu, slider } from './controls.js';

const MARKS = [
  'none', ['flow', 'Flow arrows'], ['stress', 'Stress arrows'], ['displacement', 'Displacement'], ['edges', 'Edge vertices'],
];

/** docs/looking.md gives these ranges. */
function scales() {
  const heat = ['Temperature, °C', RAMPS.heat, 0, state.job.meltingPoint];
  const stress = ['Stress', RAMPS.stress, 0, 'most'];
  return {
    temperature: [heat],
    stress: [stress],
    'temperature-stress': [heat, stress],
    strain: [['Strain', RAMPS.plain, 0, Math.max(0.1, state.most)]],
    polish: [['Polish', RAMPS.plain, 0, 1]],
    hardness: [['Hardness', RAMPS.plain, 1, Math.max(2, state.most)]],
  }[state.view.colour] ?? [];
}

export function viewTab({ colours, fields }) {
  const { add, show } = form(editor('view', (answer, more) => more || show(state.view)));
  const marks = add('marks', menu, 'Marks', MARKS);
  const field = add('field', menu, 'Slice', ['none', ...fields]);
  const plane = element('div', {},
    add('across', menu, 'Across', ['x', 'y', 'z']),
    add('share', slider, 'Place', { min: 0, max: 1 }));
  const modes = colours.map(name => (name === 'temperature-stress' ? [name, 'Heat + stress'] : name));
  const controls = [heading('Colour'), add('colour', change => choice(modes, change, 'wrapped')), heading('Inside'), marks, field, plane];

  watch(['view', 'job'], () => {
    show(state.view);
    plane.hidden = state.view.field === 'none';
    const needVoxels = [field.lastChild, ...marks.querySelectorAll('[value=stress], [value=displacement]')];
    needVoxels.forEach(control => (control.disabled = state.job.model === 'surface'));
  });
  watch(['view', 'job', 'most'], () => showLegends('colour', scales()));
  return controls;
}
