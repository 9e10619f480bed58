import type { Shop } from '../../shop';
import { PAGE_TABLES } from '../pages';
import { writePage } from '../save-page';
import type { LegalKind, PageDraft } from '../types';
import { ACCESSIBILITY_CS, ACCESSIBILITY_SK } from './accessibility';
import { PRIVACY_CS, PRIVACY_SK } from './privacy';
import { TERMS_CS } from './terms-cs';
import { TERMS_SK } from './terms-sk';

/** After the owner's own pages, which begin at 0. */
const POSITION = 100;

const DRAFTS: { kind: LegalKind; texts: PageDraft['texts'] }[] = [
  {
    kind: 'terms',
    texts: {
      sk: { title: 'Obchodné podmienky', body: TERMS_SK },
      cs: { title: 'Obchodní podmínky', body: TERMS_CS },
    },
  },
  {
    kind: 'privacy',
    texts: {
      sk: { title: 'Ochrana osobných údajov', body: PRIVACY_SK },
      cs: { title: 'Ochrana osobních údajů', body: PRIVACY_CS },
    },
  },
  {
    kind: 'accessibility',
    texts: {
      sk: { title: 'Vyhlásenie o prístupnosti', body: ACCESSIBILITY_SK },
      cs: { title: 'Prohlášení o přístupnosti', body: ACCESSIBILITY_CS },
    },
  },
];

/** Adds the legal pages that the shop lacks, marked as drafts. Runs inside a transaction. */
export async function addLegalDrafts(shop: Shop): Promise<void> {
  const present = await shop.db(PAGE_TABLES.rows).pluck('kind');
  for (const { kind, texts } of DRAFTS) {
    if (present.includes(kind)) continue;
    await writePage(shop, { fields: { kind, draft: true, position: POSITION }, texts });
  }
}
