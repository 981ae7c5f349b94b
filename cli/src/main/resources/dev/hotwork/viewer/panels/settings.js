// The panel on the right, with its tabs.
import { byId, element } from '../dom.js';
import { state, watch } from '../store.js';
import { choice } from './controls.js';
import { groundTab } from './ground-tab.js';
import { parametersTab } from './parameters-tab.js';
import { pieceTab } from './piece-tab.js';
import { viewTab } from './view-tab.js';

const TABS = { view: viewTab, ground: groundTab, parameters: parametersTab, piece: pieceTab };

watch(['catalogue'], () => {
  if (byId('settings').children.length) return;
  const pages = Object.entries(TABS).map(([name, make]) => element('section', { id: `${name}-tab` }, ...make(state.catalogue)));
  const tabs = choice(Object.keys(TABS), open);
  function open(name) {
    tabs.show(name);
    pages.forEach(page => (page.hidden = page.id !== `${name}-tab`));
  }
  byId('settings').append(tabs, ...pages);
  open('view');
});
