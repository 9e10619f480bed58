import type { CatalogFile } from '../../formats/catalog';
import type { Shop } from '../shop';

/**
 * Shoptet's readers drop the `$` before a code. A product that the shop holds with it is still the
 * same product, and keeps its code, which orders and feeds have already used.
 */
export function withHeldCodes({ db }: Shop, file: CatalogFile): CatalogFile {
  if (!file.format.startsWith('shoptet')) return file;
  return {
    ...file,
    async *items(findings) {
      const marked = db('products')
        .whereRaw("substr(code, 1, 1) = '$'")
        .whereRaw(
          'not exists (select 1 from products bare where bare.code = substr(products.code, 2))',
        );
      const codes = new Set(await marked.pluck('code'));
      const held = (code: string): string => (codes.has(`$${code}`) ? `$${code}` : code);
      for await (const item of file.items(findings)) {
        item.code = held(item.code);
        item.parentCode &&= held(item.parentCode);
        item.partCodes &&= item.partCodes.map(held);
        item.relatedCodes &&= item.relatedCodes.map(held);
        yield item;
      }
    },
  };
}
