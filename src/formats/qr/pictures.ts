/** Readers need a blank border of four squares. */
const OPTIONS = { errorCorrectionLevel: 'M', margin: 4 } as const;
const PIXELS_IN_SQUARE = 8;

export async function qrSvg(text: string): Promise<string> {
  const { default: qrcode } = await import('qrcode');
  return qrcode.toString(text, { ...OPTIONS, type: 'svg' });
}

/** Drawn by sharp, off the event loop, and in grey, which a PDF embeds without decoding it. */
export async function qrPng(text: string): Promise<Buffer> {
  const [{ default: qrcode }, { default: sharp }] = await Promise.all([
    import('qrcode'),
    import('sharp'),
  ]);
  const { size, data } = qrcode.create(text, OPTIONS).modules;
  const pixels = data.map((isDark) => (isDark ? 0 : 255));
  const border = OPTIONS.margin * PIXELS_IN_SQUARE;
  return sharp(pixels, { raw: { width: size, height: size, channels: 1 } })
    .resize({ width: size * PIXELS_IN_SQUARE, kernel: 'nearest' })
    .extend({ top: border, right: border, bottom: border, left: border, background: 'white' })
    .toColourspace('b-w')
    .png()
    .toBuffer();
}
