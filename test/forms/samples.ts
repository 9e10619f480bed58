import { picture } from './filling';

export const WOOL = 'KL-1006';

/** What a new record needs beyond a word in each field that it asks for. `shows` is its mark. */
export const NEW_RECORDS = {
  '/admin/sales/:id': () => ({ products: WOOL }),
  '/admin/buying/:id': () => ({ products: WOOL, shows: WOOL }),
  '/admin/price-lists/:id': (word) => ({ name: word, key: word }),
  '/admin/options/:id': (word) => ({ choice0_name_sk: word }),
  '/admin/three-for-two/:id': () => ({ products: WOOL }),
  '/admin/coupon-offers/:id': () => ({ value: '7,77', shows: '7,77' }),
  '/admin/searches/synonyms/:id': (word) => ({ terms: `${word}\nklbko` }),
  '/admin/attachments/:id': async (word) => ({ name: word, file: await picture() }),
  '/admin/home/:id': (word) => ({ title_sk: word }),
  '/admin/menus/:id': (word) => ({ kind: 'address', title_sk: word, url_sk: '/podmienky' }),
  '/admin/supplier-feeds/:id': () => ({ address: 'http://127.0.0.1/sklad.csv' }),
  '/admin/webhooks/:id': (word) => ({
    url: `https://${word}.example/`,
    events: 'order.placed',
    shows: word.toLowerCase(),
  }),
  '/admin/votes/:id': () => ({ choices_sk: 'Áno\nNie' }),
  '/admin/redirects/:id': (word) => ({ source: `/${word}`, target: '/podmienky' }),
};

let words = 0;
export const newWord = () => `Slovo${(words += 1)}x`;
