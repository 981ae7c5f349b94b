// Talks to the server. Client.java describes the messages.
import { byId, element } from './dom.js';
import { notify } from './notices.js';
import { apply, forget, state } from './store.js';

const RETRY_MILLIS = 1000;
const EDIT_MILLIS = 40;

const pending = new Map();
let socket;
let lastId = 0;

export function connect() {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => {
    forget();
    byId('offline').hidden = true;
  };
  socket.onmessage = ({ data }) => {
    if (typeof data === 'string') return settle(JSON.parse(data));
    socket.send('seen');
    apply(data).forEach(settle);
  };
  socket.onclose = () => {
    byId('offline').hidden = false;
    byId('offline').textContent =
      'The connection to hotwork was lost. The piece is safe for as long as the command runs. Trying again…';
    [...pending.keys()].forEach(id => settle({ id, lost: true }));
    setTimeout(connect, RETRY_MILLIS);
  };
}

function settle(answer) {
  if (answer.error) notify(answer.error, 'error');
  if (answer.warning) notify(answer.warning);
  pending.get(answer.id)?.(answer.error || answer.lost ? null : answer);
  pending.delete(answer.id);
  document.body.ariaBusy = pending.size > 0;
}

/** Resolves to the answer, or to null once the user has been told why there is none. */
export function order(action, details) {
  if (socket?.readyState !== WebSocket.OPEN) {
    notify('That was not done: there is no connection.', 'error');
    return Promise.resolve(null);
  }
  const id = ++lastId;
  socket.send(JSON.stringify({ id, do: action, with: details }));
  document.body.ariaBusy = true;
  return new Promise(resolve => pending.set(id, resolve));
}

/** A sender for sliders. It has one order under way at a time, and merges the edits that come meanwhile. */
export function editor(action, afterEach) {
  let edits = null;
  let busy = false;
  return async changes => {
    edits = { ...edits, ...changes };
    if (busy) return;
    busy = true;
    while (edits) {
      const sent = edits;
      edits = null;
      afterEach(await order(action, sent), edits !== null);
      await new Promise(resolve => setTimeout(resolve, EDIT_MILLIS));
    }
    busy = false;
  };
}

async function request(address, options) {
  try {
    const response = await fetch(address, options);
    if (response.ok) return response;
    notify(await response.text(), 'error');
  } catch {
    notify('The transfer was cut off, and the piece is as it was. Check that hotwork still runs, and try again.', 'error');
  }
  return null;
}

/** Resolves to the server's name for the file, or to null. */
export async function upload(file) {
  const most = state.catalogue.mostUploadBytes;
  if (file.size > most) {
    notify(`${file.name} is over ${most >> 20} MB; name it in a recipe, and serve that`, 'error');
    return null;
  }
  const response = await request(`upload?name=${encodeURIComponent(file.name)}`, { method: 'POST', body: file });
  return response && response.text();
}

export async function download(what) {
  const response = await request(`download/${what}`);
  if (!response) return;
  const name = /"(.*)"/.exec(response.headers.get('Content-Disposition'))[1];
  const href = URL.createObjectURL(await response.blob());
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
