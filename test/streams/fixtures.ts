import { saveChapter, saveStream, startStream } from '../../src/shop/streams';

export const VIDEO = 'https://youtu.be/JarmokTest1';

export async function addStream(shop, { isLive = true, ...fields } = {}) {
  const draft = { name: 'Pletieme', description: '', url: VIDEO, visible: true, ...fields };
  const id = await saveStream(await shop.open(), draft);
  if (isLive) await startStream(await shop.open(), id);
  return id;
}

export async function addChapter(shop, streamId, title, fields = {}) {
  const draft = { type: 1, title, content: { html: '<p>Text</p>' }, sort: 0, timestamp: null };
  return saveChapter(await shop.open(), streamId, { ...draft, ...fields });
}

/** A viewer's connection. `next` gives the next change, or nothing once the server has ended it. */
export async function listen(url) {
  const response = await fetch(url);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  async function next(name = 'change') {
    for (;;) {
      const match = new RegExp(`event: ${name}\\ndata: (.*)\\n\\n`).exec(unread);
      if (match) {
        unread = unread.slice(match.index + match[0].length);
        return JSON.parse(match[1]);
      }
      const { value, done } = await reader.read();
      if (done) return undefined;
      unread += value;
    }
  }
  return { response, next, leave: () => reader.cancel() };
}
