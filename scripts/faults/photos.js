// Pictures for the fault run and its tests. The hostile ones are small files that decode to much.
import sharp from 'sharp';

function plain(width, height, channels = 3) {
  return sharp({
    create: { width, height, channels, background: 'pink' },
    limitInputPixels: false,
  });
}

export const HOSTILE = {
  'progressive JPEG of 48 MP': () =>
    plain(8000, 6000).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer(),
  'AVIF of 20 MP': () => plain(5000, 4000).avif({ effort: 0 }).toBuffer(),
  'interlaced PNG of 49 MP': () => plain(7000, 7000, 4).png({ progressive: true }).toBuffer(),
  'GIF of 49 MP': () => plain(7000, 7000).gif({ effort: 1, colours: 2, dither: 0 }).toBuffer(),
  'PNG of 225 MP': () => plain(15_000, 15_000).toColourspace('b-w').png().toBuffer(),
};

/** Grainy like a photo, and held upright: the file lies on its side and says so. */
export async function phonePhoto(width, height) {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  const create = { width: 640, height: 480, channels: 3, background: 'grey', noise };
  const grain = await sharp({ create }).png().toBuffer();
  const photo = sharp(grain).resize(width, height).withMetadata({ orientation: 6 });
  return photo.jpeg({ quality: 70, optimiseCoding: false }).toBuffer();
}
