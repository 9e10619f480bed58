import type { Letter, LetterBlock } from '../../common/letters';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { Shop } from '../shop';
import { publicUrl } from './send';

interface OwnerNotice {
  subject: string;
  blocks: LetterBlock[];
  /** Leads to the back office's screen where the matter is settled. */
  button: { text: string; path: string };
}

/** Its texts must be in the default language. */
export function letterToOwner(shop: Shop, { subject, blocks, button }: OwnerNotice): Letter {
  const url = publicUrl(shop, DEFAULT_LANGUAGE, button.path);
  return {
    to: shop.settings['shop.email'],
    language: DEFAULT_LANGUAGE,
    subject,
    heading: subject,
    blocks: [...blocks, { kind: 'button', text: button.text, url }],
  };
}
