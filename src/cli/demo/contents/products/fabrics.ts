import { toThousandths } from '../../../../common/quantities';
import { type DemoProduct, shelf } from '../product';

function byTheMetre(least: number, step: number): DemoProduct['fields'] {
  return { sold_by: 'm', quantity_min: toThousandths(least), quantity_step: toThousandths(step) };
}

export const FABRICS = shelf(
  { category: 'fabrics', maker: 'na', grams: 210, keywords: 'látka, metráž' },
  [
    [
      'cotton-fabric',
      8.9,
      'pair scarf:blue scissors',
      'Bavlnené plátno modré, šírka 150 cm | Bavlněné plátno modré, šířka 150 cm',
      'Na obliečky, tašky aj patchwork. Striháme v jednom kuse, od 30 cm. | Na povlečení, tašky i patchwork. Stříháme v jednom kuse, od 30 cm.',
      { attributes: 'cotton blue', stock: 12.5, fields: byTheMetre(0.3, 0.1) },
    ],
    [
      'linen',
      16.5,
      'pair scarf:natural thread:white',
      'Ľan prírodný, šírka 140 cm | Len přírodní, šířka 140 cm',
      'Predpraný ľan na obrusy a letné šaty. Každým praním mäkne. | Předepraný len na ubrusy a letní šaty. Každým praním měkne.',
      { attributes: 'natural', grams: 260, stock: 3.5, fields: byTheMetre(0.5, 0.5) },
    ],
    [
      'lace',
      1.35,
      'pair reminder-ribbon:white scissors',
      'Bavlnená čipka 20 mm | Bavlněná krajka 20 mm',
      'Paličkovaná čipka na lemy, vrecúška a svadobné poháre. | Paličkovaná krajka na lemy, sáčky a svatební sklenice.',
      { attributes: 'cotton white', grams: 6, stock: 84.5, fields: byTheMetre(1, 0.5) },
    ],
  ],
);
