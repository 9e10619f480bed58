/** Readers need a blank border of four squares. */
const OPTIONS = { errorCorrectionLevel: 'M', margin: 4 } as const;
const PIXELS_IN_SQUARE = 8;

export async function qrSvg(text: string): Promise<string> {
  const { default: qrcode } = await import('qrcode');
  return qrcode.toString(text, { ...OPTIONS, type: 'svg' });
}

/** In grey, which a PDF embeds without decoding it, and unfiltered, which is quickest. */
const PNG_OPTIONS = { deflateLevel: 6, deflateStrategy: 0, colorType: 0, filterType: 0 };

export async function qrPng(text: string): Promise<Buffer> {
  const { default: qrcode } = await import('qrcode');
  return qrcode.toBuffer(text, { ...OPTIONS, scale: PIXELS_IN_SQUARE, rendererOpts: PNG_OPTIONS });
}
