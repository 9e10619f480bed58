import { type OptionDraft, saveOption } from '../../shop/options';
import { saveProduct } from '../../shop/products';
import type { Shop } from '../../shop/shop';
import { inLanguages } from './contents/languages';
import type { DemoProduct } from './contents/product';
import { type Demo, daysAgo } from './demo';
import { draftProduct } from './product-drafts';

/** Its code follows from this number, which is past those of the other products. */
const NUMBER = 850;
const AGE_IN_DAYS = 60;

const RING: DemoProduct = {
  key: 'engraved-ring',
  category: 'gifts',
  maker: 'na',
  grams: 20,
  price: 24.9,
  recipe: 'ring',
  keywords: 'darček, meno',
  fields: { lead_days: 3 },
  name: 'Prsteň s gravírovaním | Prsten s gravírováním | Engraved ring | Ring mit Gravur | Inel gravat | Gravírozott gyűrű',
  about:
    'Oceľový prsteň, do ktorého zvnútra vyryjeme meno, dátum alebo krátky odkaz. | Ocelový prsten, do kterého zevnitř vyryjeme jméno, datum nebo krátký vzkaz. | A steel ring, inside which we engrave a name, a date or a short message.',
};

const OPTIONS: OptionDraft[] = [
  {
    names: inLanguages(
      'Text gravírovania | Text gravírování | Engraving | Gravur | Textul gravurii | Gravírozás szövege',
    ),
    required: true,
    max_length: 20,
  },
  {
    names: inLanguages('Písmo | Písmo | Lettering | Schrift | Tip de literă | Betűtípus'),
    required: true,
    choices: [
      { names: inLanguages('Tlačené | Tiskací | Print | Druckschrift | De tipar | Nyomtatott') },
      {
        names: inLanguages('Písané | Psací | Script | Schreibschrift | De mână | Írott'),
        surcharge: 200,
      },
    ],
  },
  {
    names: inLanguages('Puzdro | Pouzdro | Case | Etui | Etui | Tok'),
    choices: [
      {
        names: inLanguages(
          'Zamatové vrecúško | Sametový sáček | Velvet pouch | Samtbeutel | Săculeț de catifea | Bársonytasak',
        ),
        surcharge: 150,
      },
      {
        names: inLanguages(
          'Drevená krabička | Dřevěná krabička | Wooden box | Holzschachtel | Cutiuță de lemn | Fadoboz',
        ),
        surcharge: 400,
        surcharge_czk: 9900,
      },
    ],
  },
];

export async function addEngravedGift(shop: Shop, demo: Demo): Promise<void> {
  const optionIds: number[] = [];
  for (const option of OPTIONS) optionIds.push(await saveOption(shop, option));
  await saveProduct(daysAgo(shop, AGE_IN_DAYS), { ...draftProduct(demo, RING, NUMBER), optionIds });
}
