import { saveSynonyms } from '../../shop/search';
import type { Shop } from '../../shop/shop';

const SYNONYMS = [
  ['priadza', 'vlna', 'příze'],
  ['korálky', 'perličky', 'koráliky'],
  ['stuha', 'stužka', 'pentle'],
  ['šarkan', 'drak'],
  ['maska', 'škraboška'],
  ['lampión', 'lampáš'],
];

export async function addSynonyms(shop: Shop): Promise<void> {
  for (const terms of SYNONYMS) await saveSynonyms(shop, terms);
}
