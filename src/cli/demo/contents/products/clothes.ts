import { shelf } from '../product';

export const CLOTHES = shelf({ category: 'painting', maker: 'pa', grams: 160 }, [
  [
    'shirt',
    7.9,
    't-shirt:*',
    'Tričko na maľovanie | Tričko na malování',
    'Hladká bavlna, na ktorej farby na textil držia aj po praní. | Hladká bavlna, na které barvy na textil drží i po vyprání.',
    {
      attributes: 'cotton',
      keywords: 'textil, batika',
      colors: ['white', 'pink', 'yellow', 'blue'],
      fits: [
        { size: 's', price: 7.9 },
        { size: 'm', price: 7.9, soldOut: 'pink' },
        { size: 'l', price: 7.9 },
        { size: 'xl', price: 8.9, missing: 'yellow' },
      ],
    },
  ],
]);
