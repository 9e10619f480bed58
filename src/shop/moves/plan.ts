/** In which order a move's files go, in which language, and what the owner must be asked. */
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { type Upload, listMoveUploads } from '../imports';
import type { Shop } from '../shop';

/** Each finds what it depends on: products their categories, reviews and links the old addresses. */
export const KINDS = [
  ...['categories', 'catalog', 'feed', 'redirects', 'writings'],
  ...['customers', 'oldOrders', 'reviews', 'vouchers', 'sitemap'],
];

const TRANSLATED = ['categories', 'catalog'];

/** The choice that each warning or failure calls for. */
const ASKED = {
  language: ['looksCzech', 'manyRenamed', 'nothingToTranslate', 'categoriesFirst'],
  currency: ['assumedCurrency'],
  net: ['assumedGross'],
  vat: ['assumedRate'],
};

export type Question = keyof typeof ASKED;

export interface PlannedFile extends Upload {
  kind: string;
  /** As the owner has chosen it, or as the file shows it. */
  language?: Language;
  isTranslation: boolean;
  questions: Question[];
}

function questionsOf(
  { choices, report, failure, part }: Upload,
  isLanguageOpen: boolean,
): Question[] {
  const phrases = [...(report?.warnings ?? []), ...(failure ? [failure] : [])];
  const said = phrases.map(({ key }) => key.slice(key.lastIndexOf('.') + 1));
  // The shop's own table is in euros, which a Czech one may well not be.
  const mayBeCrowns =
    report?.kind === 'catalog' && report.format === 'csv' && part?.tongue === 'cs';
  return (Object.keys(ASKED) as Question[]).filter(
    (question) =>
      choices[question] !== undefined ||
      ASKED[question].some((name) => said.includes(name)) ||
      (question === 'currency' && mayBeCrowns) ||
      (question === 'language' && isLanguageOpen),
  );
}

/** A Czech file is a translation only beside another one. A Czech shop's own is its main texts. */
function planFile(upload: Upload, all: Upload[]): PlannedFile {
  const { kind = '', tongue } = upload.part ?? {};
  const others = all.filter(
    (other) => other !== upload && other.part?.kind === kind && TRANSLATED.includes(kind),
  );
  const hasMain = others.some(
    ({ choices, part }) =>
      (choices.language ?? part?.tongue ?? DEFAULT_LANGUAGE) === DEFAULT_LANGUAGE,
  );
  const language = upload.choices.language ?? (tongue === 'cs' && hasMain ? 'cs' : undefined);
  return {
    ...upload,
    kind,
    language,
    isTranslation: (language ?? DEFAULT_LANGUAGE) !== DEFAULT_LANGUAGE,
    questions: questionsOf(upload, others.length > 0 && tongue !== DEFAULT_LANGUAGE),
  };
}

/** Where files overlap the later one stands, and XML holds more than a table. */
function placeOf({ kind, isTranslation, part, name }: PlannedFile): number[] {
  const place = KINDS.includes(kind) ? KINDS.indexOf(kind) : KINDS.length;
  const isUnsure = TRANSLATED.includes(kind) && !part?.tongue;
  return [place, isTranslation, isUnsure, /\.xml$/i.test(name)].map(Number);
}

function compareFiles(one: PlannedFile, other: PlannedFile): number {
  const theirs = placeOf(other);
  const leads = placeOf(one).map((own, index) => own - (theirs[index] ?? 0));
  return leads.find(Boolean) ?? one.id - other.id;
}

export async function planFiles(shop: Shop, moveId: number): Promise<PlannedFile[]> {
  const uploads = await listMoveUploads(shop, moveId);
  return uploads.map((upload) => planFile(upload, uploads)).sort(compareFiles);
}

/** Its preview has found something to import. */
export function isReady({ state, report, swept_at }: Upload): boolean {
  return !swept_at && state === 'previewed' && report?.outcome === 'previewed';
}
