import { byId, element } from './dom.js';

const MOST = 3;

/** Shows a `warning` or an `error` for a while. */
export function notify(text, kind = 'warning', seconds = kind === 'error' ? 12 : 5) {
  const list = byId('notices');
  const sentence = text.replace(/^[a-z]+(?= )/, word => word[0].toUpperCase() + word.slice(1));
  [...list.children].filter(old => old.textContent === sentence).forEach(old => old.remove());
  const notice = element('div', { className: kind }, sentence);
  list.append(notice);
  if (list.children.length > MOST) list.firstChild.remove();
  if (Number.isFinite(seconds)) setTimeout(() => notice.remove(), 1000 * seconds);
}
