import jsQR from 'jsqr';
import sharp from 'sharp';

/** The text that a camera would read from a PNG or an SVG. */
export async function readQr(picture) {
  const { data, info } = await sharp(Buffer.from(picture))
    .resize(600, 600, { kernel: 'nearest' })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
