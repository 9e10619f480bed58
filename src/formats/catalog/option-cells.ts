/**
 * The native table's `options`, one on each line. A star makes it required, and a surcharge in crowns
 * follows a slash: `Balenie*: Papier | Krabica = 2.50 / 59` or, for a typed text, `Meno: [30] = 4`.
 */
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { Currency } from '../../common/money';
import {
  LONGEST_OPTION_NAME,
  LONGEST_TYPED_TEXT,
  MOST_CHOICES,
  MOST_OPTIONS_OF_PRODUCT,
} from '../../common/options';
import { BadValue, type FileRecord, badText } from '../faults';
import { splitEscaped, within } from '../tables';
import type { ItemOption, NamedSurcharge } from './item';
import { priceIn, textUpTo } from './values';

const LINE = /^((?:\\.|[^\\:*])+)(\*?)\s*:(.*)$/;
const CHOICE = /^((?:\\.|[^\\=])*)(?:=([^/]*)(?:\/(.*))?)?$/;
const TYPED = /^\[(\d+)\]\s*(=|$)/;

function readName(text: string): string {
  return textUpTo(LONGEST_OPTION_NAME)(text.trim().replace(/\\(.)/g, '$1'));
}

function parseChoice(text: string, currency: Currency): NamedSurcharge {
  const [, name = '', first = '0', second] = CHOICE.exec(text) ?? [];
  if (!name.trim()) throw badText('option', text);
  const names = { sk: readName(name) };
  if (second !== undefined)
    return { names, euros: priceIn('EUR')(first.trim()), crowns: priceIn('CZK')(second.trim()) };
  return { names, [currency === 'CZK' ? 'crowns' : 'euros']: priceIn(currency)(first.trim()) };
}

function parseOption(line: string, currency: Currency): ItemOption {
  const [, name = '', star, rest = ''] = LINE.exec(line) ?? [];
  const choices = splitEscaped(rest, '|').map((text) => parseChoice(text, currency));
  if (!name.trim() || choices.length === 0) throw badText('option', line);
  if (choices.length > MOST_CHOICES) throw new BadValue('many', { most: MOST_CHOICES });
  const option = { names: { sk: readName(name) }, isRequired: Boolean(star) };
  const length = TYPED.exec(rest.trim())?.[1];
  if (length === undefined) return { ...option, maxLength: null, choices };
  const maxLength = within(Number(length), 1, LONGEST_TYPED_TEXT);
  return { ...choices[0], ...option, maxLength, choices: [] };
}

function parseOptions(text: string, currency: Currency): ItemOption[] {
  const lines = text.split('\n').filter((line) => line.trim());
  if (lines.length > MOST_OPTIONS_OF_PRODUCT)
    throw new BadValue('many', { most: MOST_OPTIONS_OF_PRODUCT });
  return lines.map((line) => parseOption(line.trim(), currency));
}

function namedParts(options: ItemOption[]): NamedSurcharge[] {
  return options.flatMap((option) => [option, ...option.choices]);
}

/** A translation has the same lines and choices. A name that repeats the Slovak one is none. */
function addNames(options: ItemOption[], text: string, language: Language): void {
  const translated = parseOptions(text, 'EUR');
  const shapeOf = (list: ItemOption[]): string => list.map(({ choices }) => choices.length).join();
  if (shapeOf(translated) !== shapeOf(options)) throw new BadValue('optionNames');
  const parts = namedParts(translated);
  for (const [index, { names }] of namedParts(options).entries()) {
    const name = parts[index]?.names.sk;
    if (name !== names.sk) names[language] = name;
  }
}

export function readOptions(
  row: FileRecord<string>,
  languages: Language[],
  currency: Currency,
): ItemOption[] | undefined {
  const options = row.read('options', (text) => parseOptions(text, currency));
  if (!options) return options === null ? [] : undefined;
  for (const language of languages)
    row.read(`options:${language}`, (text) => addNames(options, text, language));
  return options;
}

function writeSurcharge({ euros = 0, crowns }: NamedSurcharge): string {
  if (crowns !== undefined) return ` = ${euros.toFixed(2)} / ${crowns.toFixed(2)}`;
  return euros > 0 ? ` = ${euros.toFixed(2)}` : '';
}

/** In another language it holds only the names, and is empty when none is translated. */
export function optionsCell(
  options: ItemOption[] = [],
  language: Language = DEFAULT_LANGUAGE,
): string {
  if (!namedParts(options).some(({ names }) => names[language])) return '';
  const nameOf = ({ names }: NamedSurcharge): string =>
    (names[language] ?? names.sk ?? '').replace(/[\\|=:*[]/g, '\\$&');
  const priceOf = language === DEFAULT_LANGUAGE ? writeSurcharge : (): string => '';
  const lines = options.map((option) => {
    const choices = option.choices.map((choice) => nameOf(choice) + priceOf(choice));
    const body = option.maxLength ? `[${option.maxLength}]${priceOf(option)}` : choices.join(' | ');
    return `${nameOf(option)}${option.isRequired ? '*' : ''}: ${body}`;
  });
  return lines.join('\n');
}
