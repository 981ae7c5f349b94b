// The bar along the top.
import { byId, element } from '../dom.js';
import { state, watch } from '../store.js';

function figure(id, label, sources, text, detail = () => '') {
  const value = element('dd', { id });
  const cell = element('div', {}, element('dt', {}, label), value);
  byId('figures').append(cell);
  watch(sources, () => ([value.textContent, cell.title] = [text(), detail()]));
}

figure('backend', 'Backend', ['backend'], () => state.backend.name, () => `${state.backend.device}\n${state.backend.reason}`.trim());
figure('model', 'Model', ['job'], () => state.job.model);
figure('blow', 'Last blow', ['blow'], () => {
  const { millis, travel } = state.blow;
  return millis === undefined ? '–' : `${millis.toFixed(millis < 10 ? 1 : 0)} ms, ${travel.toFixed(1)} mm`;
});
figure('heat', 'Heat', ['heat'], () => `${state.heat[1]} °C`, () => `From ${state.heat[0]} to ${state.heat[2]} °C`);
figure('size', 'Size', ['shape'], () => `${state.shape.size.map(side => side.toFixed(1)).join(' × ')} mm`,
  () => `${state.shape.mass.toFixed(3)} kg, ${state.shape.vertices} vertices`);
figure('steps', 'Steps', ['history'], () => state.history.steps);

watch(['job'], () => (byId('title').textContent = `${state.job.title} · ${state.job.material}`));
