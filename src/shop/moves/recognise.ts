import { Refusal } from '../../common/refusal';
import { openSitemap, unpacked } from '../../formats/sitemaps';
import type { Source } from '../../formats/source';
import { sheetsOf } from '../../formats/tables';
import { type MovePart, feedAddressImport, recogniseImport } from '../imports';
import type { Shop } from '../shop';

const LETTERS = { cs: /[ěřů]/gi, sk: /[ľĺŕôä]/gi };
/** A Slovak shop often has some texts of its Czech suppliers, and the other way round. */
const CLEAR_LEAD = 3;

/** By the letters that only one of the two languages has. */
function tongueOf(source: Source): MovePart['tongue'] {
  const text = source.sheets
    ? sheetsOf(source)
        .flatMap((sheet) => sheet.head)
        .join()
    : source.head;
  const [czech = 0, slovak = 0] = [LETTERS.cs, LETTERS.sk].map((some) => text.match(some)?.length);
  if (czech > slovak * CLEAR_LEAD) return 'cs';
  return slovak > czech * CLEAR_LEAD ? 'sk' : undefined;
}

/** A feed says less than an export, so in a move it gives only addresses, and prices to compare. */
export async function recognisePart(shop: Shop, source: Source): Promise<MovePart> {
  try {
    if (feedAddressImport(shop, source, {})) return { kind: 'feed' };
    return { kind: recogniseImport(shop, source, {}).kind, tongue: tongueOf(source) };
  } catch (error) {
    if (error instanceof Refusal && openSitemap(await unpacked(source))) return { kind: 'sitemap' };
    throw error;
  }
}
