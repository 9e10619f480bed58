const LABELLED =
  /(?<!\p{L})(?:v\.? ?s|var(?:\.|iabiln[ýíyi]|iable)? ?symbol)[\s:.=/-]{0,3}0{0,10}([1-9]\d{0,9})(?!\d)/iu;

/** A field that holds nothing but the symbol. Banks write zeros for none, and spreadsheets group it. */
export function bareSymbol(text = ''): string {
  const digits = text.replace(/\s/g, '').replace(/[.,]00?$/, '');
  const isGrouped = /^\d{1,3}([.,']\d{3})+$/.test(digits);
  return /^0*([1-9]\d{0,9})$/.exec(isGrouped ? digits.replace(/\D/g, '') : digits)?.[1] ?? '';
}

/** From the first text that has one, as in `/VS2026000001/SS/KS0308` or `VS: 2026000001`. */
export function labelledSymbol(texts: (string | undefined)[]): string {
  return texts.map((text = '') => LABELLED.exec(text)?.[1]).find(Boolean) ?? '';
}

/** In free text, an unlabelled number counts only if it stands alone and has all ten digits. */
export function symbolInTexts(texts: (string | undefined)[]): string {
  return labelledSymbol(texts) || (texts.find((text = '') => /^[1-9]\d{9}$/.test(text)) ?? '');
}
