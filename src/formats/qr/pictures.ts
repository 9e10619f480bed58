/** Readers need a blank border of four squares. */
const OPTIONS = { errorCorrectionLevel: 'M', margin: 4 } as const;

export async function qrSvg(text: string): Promise<string> {
  const { default: qrcode } = await import('qrcode');
  return qrcode.toString(text, { ...OPTIONS, type: 'svg' });
}

export async function qrPng(text: string): Promise<Buffer> {
  const { default: qrcode } = await import('qrcode');
  return qrcode.toBuffer(text, { ...OPTIONS, scale: 8 });
}
