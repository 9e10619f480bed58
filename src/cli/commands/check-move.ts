import { basename } from 'node:path';
import { Command } from 'commander';
import { type Currency, formatMoney } from '../../common/money';
import { found } from '../../common/refusal';
import {
  type MoveLine,
  type NamedSource,
  countLines,
  listLines,
  startCheck,
  takeProposals,
} from '../../shop/move-check';
import type { Shop } from '../../shop/shop';
import { takeTurn } from '../../web/move-check/job';
import { withShop } from '../platform';
import { open } from './import';

interface Options {
  feed?: string;
  redirect?: boolean;
  json?: boolean;
}

interface Outcome {
  found: number;
  missing: MoveLine[];
  compared: number;
  differences: MoveLine[];
  changeId?: number;
}

async function finish(shop: Shop, id: number): Promise<void> {
  while (await takeTurn(shop, id)) {
    const { waiting, item } = await countLines(shop, id);
    console.error(`Still to try: ${waiting + item}`);
  }
}

async function checkMove(shop: Shop, paths: string[], { redirect }: Options): Promise<Outcome> {
  const files: NamedSource[] = [];
  for (const path of paths) files.push({ name: basename(path), source: await open(path) });
  const id = await startCheck(shop, files);
  await finish(shop, id);
  const isTaken = redirect && (await countLines(shop, id)).proposed > 0;
  const changeId = isTaken ? await takeProposals(shop, id) : undefined;
  await finish(shop, id);
  const counts = await countLines(shop, id);
  return {
    found: counts.found,
    missing: await listLines(shop, id, ['proposed', 'missing']),
    compared: counts.same + counts.differs + counts.absent,
    differences: await listLines(shop, id, ['differs', 'absent']),
    changeId,
  };
}

function describeDifference({ item, product }: MoveLine): string {
  const old = found(item);
  const show = (side: { name: string; price: number | null }, currency: Currency): string =>
    `"${side.name}" ${side.price === null ? 'without a price' : formatMoney(side.price, currency, 'en')}`;
  const now = product ? show(product, old.currency) : 'not in the shop';
  return `${old.code}: was ${show(old, old.currency)}, is ${now}`;
}

function printText({ found, missing, compared, differences, changeId }: Outcome): void {
  for (const { address, target } of missing)
    console.log(`Missing: ${address}${target && ` (proposed: ${target})`}`);
  for (const line of differences) console.log(`Differs: ${describeDifference(line)}`);
  console.log(`${found} of ${found + missing.length} addresses lead to a page.`);
  if (compared > 0)
    console.log(
      `${compared - differences.length} of ${compared} items have the same title and price.`,
    );
  if (changeId) console.log(`To take the new redirects back: jarmok undo ${changeId}`);
  else if (missing.some(({ target }) => target))
    console.log('Add --redirect to make the proposed redirects.');
}

/** Says more than `found` and `missing` only when a feed or redirects were asked for. */
function printJson({ found, missing, compared, differences, changeId }: Outcome): void {
  const report = { found, missing: missing.map(({ address }) => address), changeId };
  const items = compared > 0 && { compared, differences: differences.map(describeDifference) };
  console.log(JSON.stringify({ ...report, ...items }));
}

export const checkMoveCommand = new Command('check-move')
  .description("try every address of an old shop's sitemap on this shop")
  .argument('<files...>', 'the sitemap, or all the files of its index; they may be gzipped')
  .option('--feed <file>', 'also compare titles and prices with the old Heureka or Google feed')
  .option('--redirect', 'make the proposed redirects')
  .option('--json', 'print the result as JSON')
  .action(async (files: string[], options: Options) => {
    const paths = options.feed ? [...files, options.feed] : files;
    const outcome = await withShop((shop) => checkMove(shop, paths, options));
    (options.json ? printJson : printText)(outcome);
    if (options.feed && outcome.compared === 0)
      console.error(`Nothing was compared: ${options.feed} holds no items of a feed.`);
    if (outcome.missing.length > 0) process.exitCode = 1;
  });
