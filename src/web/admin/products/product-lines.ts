/** The product form's lists that are typed one item a line. */
import { SEARCHED_CODE } from '../../../common/product-fields';
import { LANGUAGES, type Language } from '../../../common/markets';
import { type Refusal, invalidFields } from '../../../common/refusal';
import { inLanguage } from '../../../common/translated-fields';
import { formatPlayTime } from '../../../common/video';
import type { ChapterRow, EditableProduct, VideoChapterDraft } from '../../../shop/catalog';
import type { ProductEdit } from '../../../shop/products';

export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function badLine(field: string, line: string, key = 'admin-products.product.badLine'): Refusal {
  return invalidFields({ [field]: { key, values: { line } } });
}

export function readCodes(text: string): EditableProduct['codes'] {
  return linesOf(text).map((line) => {
    const [, type = SEARCHED_CODE, code = line] = /^(\d{1,4}): (.+)$/.exec(line) ?? [];
    return { type: Number(type), code };
  });
}

export function writeCodes(codes: EditableProduct['codes']): string {
  const isPlain = (type: number, code: string): boolean =>
    type === SEARCHED_CODE && !code.includes(': ');
  return codes
    .map(({ type, code }) => (isPlain(type, code) ? code : `${type}: ${code}`))
    .join('\n');
}

export function readNamedValues(text: string): ProductEdit['namedValues'] {
  return linesOf(text).map((line) => {
    const [, attribute, value] = /^([^:]{1,100}):(.{1,200})$/.exec(line) ?? [];
    if (!attribute || !value) throw badLine('named_values', line);
    return { attribute: { sk: attribute.trim() }, value: { sk: value.trim() } };
  });
}

function readChapterLines(
  field: string,
  text: string,
  language: Language,
): (ChapterRow & { line: string })[] {
  return linesOf(text).map((line) => {
    const [, time, rest] = /^(\d{1,3}(?::[0-5]\d){1,2})\s+([^|\s].*)$/.exec(line) ?? [];
    if (!time || !rest) throw badLine(field, line);
    const [name = '', ...description] = rest.split(' | ');
    const seconds = time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
    return { line, seconds, language, name, description: description.join(' | ') };
  });
}

/** A translated chapter belongs to the Slovak one with the same time. */
export function readChapters(input: Record<string, unknown>): VideoChapterDraft[] {
  const chapters = new Map<number, VideoChapterDraft>();
  for (const language of LANGUAGES) {
    const field = inLanguage('chapters', language);
    for (const { line, seconds, name, description } of readChapterLines(
      field,
      String(input[field]),
      language,
    )) {
      const chapter = chapters.get(seconds);
      if (Boolean(chapter) === (language === 'sk'))
        throw badLine(field, line, 'admin-products.product.badChapter');
      if (chapter) chapter.texts[language] = { name, description };
      else chapters.set(seconds, { time: seconds, texts: { sk: { name, description } } });
    }
  }
  return [...chapters.values()];
}

export function writeChapters(rows: ChapterRow[]): Record<string, string> {
  const lineOf = ({ seconds, name, description }: ChapterRow): string =>
    [`${formatPlayTime(seconds)} ${name}`, description.replace(/\s+/g, ' ')]
      .filter(Boolean)
      .join(' | ');
  return Object.fromEntries(
    LANGUAGES.map((language) => [
      inLanguage('chapters', language),
      rows
        .filter((row) => row.language === language)
        .map(lineOf)
        .join('\n'),
    ]),
  );
}
