/** The formats of a workbook that change what a number means. The workbook's reader knows only dates. */
import { SaxesParser } from 'saxes';

export type CellFormat = (value: number) => string;

/** Of those that every workbook has without declaring them. */
const BUILT_IN = { '9': '0%', '10': '0.00%' };

const LITERAL = /"[^"]*"|\\.|\[[^\]]*\]|[_*]./g;

/** As a spreadsheet shows it. A fourth decimal keeps 1.299 from looking like a thousand. */
export function writeNumber(value: number): string {
  const text = String(Number(value.toPrecision(15)));
  return /^-?[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text}0` : text;
}

function formatOf(code = ''): CellFormat | undefined {
  const [positive = ''] = code.split(';');
  const figures = positive.replace(LITERAL, '');
  if (figures.includes('%')) return (value) => `${writeNumber(value * 100)}%`;
  const currency = /€|EUR|Kč|CZK/.exec(positive.replace(/[\\"]|_./g, ''))?.[0];
  if (currency) return (value) => `${writeNumber(value)} ${currency}`;
  if (!/^00[0 ]*$/.test(figures)) return undefined;
  // Codes, barcodes and postcodes keep their leading zeros this way.
  const digits = figures.replaceAll(' ', '').length;
  return (value) =>
    Number.isInteger(value) && value >= 0
      ? String(value).padStart(digits, '0')
      : writeNumber(value);
}

/** By the number of the style that a cell names. */
export function readCellFormats(stylesXml: string): (CellFormat | undefined)[] {
  const codes = new Map(Object.entries(BUILT_IN));
  const styles: string[] = [];
  let list = '';
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes: { numFmtId = '', formatCode = '' } }) => {
    const element = name.replace(/^.*:/, '');
    if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(element)) list = element;
    if (element === 'numFmt' && list === 'numFmts') codes.set(numFmtId, formatCode);
    if (element === 'xf' && list === 'cellXfs') styles.push(numFmtId);
  });
  if (stylesXml) parser.write(stylesXml.trimStart()).close();
  return styles.map((id) => formatOf(codes.get(id)));
}

const NUMBER_CELL =
  /<((?:\w+:)?)c(\s[^<>]*)>(?:\s*<\1f\b[^<>]*>(?:[^<]*<\/\1f>)?)?\s*<\1v>([-+\d.eE]+)<\/\1v>/g;

/** Turns the numbers that have such a format into the texts that they stand for. */
export function applyCellFormats(sheetXml: string, formats: (CellFormat | undefined)[]): string {
  if (!formats.some(Boolean)) return sheetXml;
  return sheetXml.replace(
    NUMBER_CELL,
    (cell, prefix: string, attributes: string, value: string) => {
      const format = formats[Number(/\ss=["'](\d+)/.exec(attributes)?.[1] ?? 0)];
      if (!format || /\st=["'](?!n["'])/.test(attributes)) return cell;
      const others = attributes.replace(/\st=["']n["']/, '');
      return `<${prefix}c${others} t="str"><${prefix}v>${format(Number(value))}</${prefix}v>`;
    },
  );
}
