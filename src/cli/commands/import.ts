import { basename } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { LANGUAGES, type Language, isLanguage } from '../../common/markets';
import type { Currency } from '../../common/money';
import { OperatorError } from '../../common/refusal';
import { type Source, openFile } from '../../formats/source';
import type { ColumnMap } from '../../formats/tables';
import { type ImportOptions, importFile } from '../../shop/imports';
import type { Shop } from '../../shop/shop';
import { describeDemo } from '../demo/warning';
import { counted, printErrors, printJson, printSummary, showProgress } from '../import/report';
import { withShop } from '../platform';
import { letYoungGenerationGrow } from '../young-generation';

/** Larger than the back office's, since a command holds up only the shop's writes, not its pages. */
const BATCH_SIZE = 250;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

function parseCurrency(text: string): Currency {
  const code = text.toUpperCase();
  if (code === 'EUR' || code === 'CZK') return code;
  throw new InvalidArgumentError('Use EUR or CZK.');
}

function parseLanguage(text: string): Language {
  const code = text.toLowerCase().replace('cz', 'cs');
  if (isLanguage(code)) return code;
  throw new InvalidArgumentError(`Use one of ${LANGUAGES.join(', ')}.`);
}

function parseRate(text: string): number {
  if (!/^\d\d?%?$/.test(text)) throw new InvalidArgumentError('Use a percentage, such as 23.');
  return parseInt(text, 10);
}

function addMapping(text: string, map: ColumnMap = {}): ColumnMap {
  const sign = text.lastIndexOf('=');
  if (sign < 1) throw new InvalidArgumentError('Use Header=field, such as "Artikel=name".');
  return { ...map, [text.slice(0, sign).trim()]: text.slice(sign + 1).trim() };
}

function parseFields(text: string): string[] {
  const fields = text.split(',').map((field) => field.trim());
  if (fields.includes('')) throw new InvalidArgumentError('Use column names, such as price,stock.');
  return fields;
}

export async function open(path: string): Promise<Source> {
  try {
    return await openFile(path);
  } catch (error) {
    const fault = FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new OperatorError(`Cannot read ${path}: ${fault}.`) : error;
  }
}

/** Real goods never get into a demo that only happens to lie in the default folder. */
function requireMeantDemo(shop: Shop): void {
  if (!process.env.DATA_DIR && !shop.env.databaseUrl) {
    const advice = 'Rename the folder to demo-data first. To import into a demo, set DATA_DIR.';
    throw new OperatorError(`${describeDemo(shop)} ${advice}`);
  }
  console.error(describeDemo(shop));
}

export const importCommand = new Command('import')
  .description('recognise a file by its content, check all of it, and load it')
  .argument('<file>', 'the file to load')
  .option('--dry-run', 'check and count, but change nothing')
  .option('--no-images', 'fetch no pictures')
  .option('--currency <code>', "the currency of the file's prices: EUR or CZK", parseCurrency)
  .option(
    '--language <code>',
    "the catalogue's language; any but sk only translates",
    parseLanguage,
  )
  .option('--vat <rate>', 'the VAT rate where the file has none (default: standard)', parseRate)
  .option('--net', "the file's prices lack VAT")
  .option(
    '--map <header=field>',
    'what a column of products or customers holds; repeatable',
    addMapping,
  )
  .option(
    '--only <fields>',
    'change only these columns, such as price,stock, and make no product',
    parseFields,
  )
  .option('--skip-invalid', 'load the good rows although others are bad')
  .option('--json', 'print the result as JSON')
  .action(async (path: string, { json, ...options }: ImportOptions & { json?: boolean }) => {
    letYoungGenerationGrow();
    const report = await withShop(async (shop) => {
      if (shop.settings['shop.demo']) requireMeantDemo(shop);
      return importFile(shop, await open(path), {
        ...options,
        name: basename(path),
        batchSize: BATCH_SIZE,
        onProgress: showProgress(),
      });
    });
    printErrors(report);
    if (json) printJson(report);
    if (report.outcome === 'refused') {
      const advice = options.skipInvalid ? '' : ' Correct the file, or add --skip-invalid.';
      const rows = counted(report.invalidRows, 'invalid row');
      throw new OperatorError(`The file has ${rows}, and nothing was changed.${advice}`);
    }
    if (!json) printSummary(report);
  });
