/** An import that changes only some fields of the products that the shop has. */
import { type CatalogFile, onlyColumns } from '../../formats/catalog';
import { unreadableFile } from '../../formats/faults';
import { walkKeys } from '../../platform/database/batches';
import type { Shop } from '../shop';
import { Examples } from './examples';
import type { PriceRules } from './price-rules';

async function readCodes({ db }: Shop): Promise<Set<string>> {
  const codes = new Set<string>();
  for await (const range of walkKeys(db, 'products', 'id', 5000)) {
    for (const code of await db('products').whereBetween('id', range).pluck('code'))
      codes.add(code);
  }
  return codes;
}

export function narrowFile(shop: Shop, file: CatalogFile, only?: string[]): CatalogFile {
  if (!only) return file;
  const narrow = onlyColumns(only);
  return {
    ...file,
    priceLists: only.flatMap((name) => /^price:(.+)/.exec(name)?.[1]?.toLowerCase() ?? []),
    ownLists: undefined,
    async *items(findings) {
      const codes = await readCodes(shop);
      const unknown = new Examples('onlySkipped');
      let known = 0;
      for await (const item of file.items(findings)) {
        if (codes.has(item.code)) {
          known += 1;
          yield narrow(item);
        } else unknown.add(item.code);
      }
      if (known === 0 && unknown.total > 0) throw unreadableFile('onlyNoProduct');
      unknown.report(findings);
    },
  };
}

/** A rate that is given for the whole file then only tells how much to add to net prices. */
export function narrowRules(rules: PriceRules, only?: string[]): PriceRules {
  return !only || only.includes('vat') ? rules : { ...rules, chooseClass: (_item, usual) => usual };
}
