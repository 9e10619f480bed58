// The only place where the shop decodes a picture. `src/platform/images/child.ts` starts it, sends
// one task at a time, and takes its death for a refusal. It is plain JavaScript, so that the
// sources and the built command start the same file.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';

/** With a busy server beside it, the two stay under 400 MB. A phone's largest photo needs 135. */
const MOST_RESIDENT_BYTES = 175_000_000;
const MEMORY_CHECK_MS = 2;
/** A JPEG shrinks as it is read, so it needs little memory. */
const MOST_PIXELS = 200_000_000;

/** An orderly exit would wait for the decoder. */
function die() {
  process.kill(process.pid, 'SIGKILL');
}

function encode(image, { format, quality }) {
  if (format === 'png') return image.png();
  if (format === 'webp') return image.webp({ quality });
  return image.flatten({ background: 'white' }).jpeg({ quality });
}

async function convert({ input, accepted, box, output }) {
  const image = sharp(input, { limitInputPixels: false });
  const { format, width, height } = await image.metadata();
  if (!accepted.includes(format)) return { refusal: 'unreadable' };
  if (width * height > MOST_PIXELS) return { refusal: 'heavy' };
  image.rotate().resize({ ...box, fit: 'inside', withoutEnlargement: format !== 'svg' });
  const { data, info } = await encode(image, output).toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, original: { format, width, height } };
}

/** The decoder has a thread of its own, which leaves this one free to watch it. */
async function answer(task) {
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > MOST_RESIDENT_BYTES) die();
  }, MEMORY_CHECK_MS);
  const result = await convert(task).catch(() => ({ refusal: 'unreadable' }));
  clearInterval(watch);
  process.send(result);
}

sharp.cache(false);
sharp.concurrency(1);

// Where memory runs out sooner, Linux then ends this process and not the server.
await writeFile('/proc/self/oom_score_adj', '1000').catch(() => undefined);

// A stop is sent to the whole group, and the server still finishes the requests in hand.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', die);
process.on('message', answer);
process.send('ready');
