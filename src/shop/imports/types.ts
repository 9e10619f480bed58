import type { Language } from '../../common/markets';
import type { Currency, Minor } from '../../common/money';
import type { Phrase } from '../../common/phrases';
import type { Right } from '../../common/rights';
import type { Findings, RowFault, TableLayout } from '../../formats/faults';
import type { Source } from '../../formats/source';
import type { ColumnMap } from '../../formats/tables';
import type { Shop } from '../shop';

export interface ImportProgress {
  step: 'checking' | 'writing';
  done: number;
  total?: number;
}

export interface ProductFigures {
  name: string;
  prices: Partial<Record<Currency, Minor | null>>;
  stock: number | null;
}

export interface ProductChange {
  code: string;
  /** Missing for a new product. */
  before?: ProductFigures;
  after: ProductFigures;
}

/** What the owner says about a file. */
export type ImportChoices = Pick<
  ImportOptions,
  'images' | 'currency' | 'vat' | 'net' | 'map' | 'language'
>;

export interface ImportOptions {
  /** Those of the staff who sent the file. The command line has no limit. */
  rights?: readonly Right[];
  /** Of the file, for the list of changes to undo. */
  name?: string;
  /** An open change that the import is a part of, in place of one of its own. */
  changeId?: number;
  dryRun?: boolean;
  skipInvalid?: boolean;
  /** False leaves pictures as they are. */
  images?: boolean;
  currency?: Currency;
  /** Of a catalogue's texts. In any but Slovak it only translates the products that the shop has. */
  language?: Language;
  /** The VAT rate of rows that have none. */
  vat?: number;
  /** The file's prices lack VAT. */
  net?: boolean;
  /** What foreign headers stand for. */
  map?: ColumnMap;
  /** Native column names. Only these change, and no product is made. */
  only?: string[];
  /** All the codes that the file names, where it is too short to read the whole shop for. */
  namedCodes?: string[];
  /** Products to a transaction. */
  batchSize?: number;
  onProgress?: (progress: ImportProgress) => void;
  /** Hears of every fault, also past those that the report lists. */
  onFault?: (fault: RowFault) => void;
  onLayout?: (layout: TableLayout) => void;
  onChange?: (change: ProductChange) => void;
}

export interface ImportCounts {
  /** What a listing shows. */
  products: number;
  variants: number;
  created: number;
  updated: number;
  unchanged: number;
}

export interface ImportReport extends ImportCounts {
  kind: string;
  format: string;
  /** `refused`: bad rows stopped it. Only `imported` has changed anything. */
  outcome: 'imported' | 'previewed' | 'refused';
  invalidRows: number;
  /** The first thousand, by row. */
  errors: RowFault[];
  warnings: Phrase[];
  /** What undoes it, if it has changed anything that can be undone. */
  changeId?: number;
}

/** A file that has been read to its end, with nothing written yet. */
export interface CheckedImport {
  /** Records that passed. */
  total: number;
  /** Writes one batch for each step, or only counts it in a dry run. */
  apply(): AsyncIterable<Partial<ImportCounts>>;
}

export interface RecognisedImport {
  kind: string;
  format: string;
  /** It tells what has happened elsewhere, such as payments, which no undo takes back. */
  isFinal?: boolean;
  check(findings: Findings): Promise<CheckedImport>;
}

/** One kind of file, such as a catalogue. Undefined when the file is of another kind. */
export type ImportKind = (
  shop: Shop,
  source: Source,
  options: ImportOptions,
) => RecognisedImport | undefined;
