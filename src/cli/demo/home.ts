import type { Shop } from '../../shop/shop';
import { type SectionText, saveSection } from '../../shop/storefront';
import { inLanguage, textsOf } from './contents/languages';
import { type Demo, lookUp } from './demo';

const NO_WORDS: SectionText = { title: '', text: '', button: '', benefits: [] };

const STORY = {
  title: 'Z našej dielne | Z naší dílny | From our workshop',
  text: 'Každú priadzu si najprv sami vyskúšame. | Každou přízi si nejdřív sami vyzkoušíme. | We try every yarn ourselves first.',
  picture: 'group yarn:pink thread:blue scissors',
};

const BENEFITS = [
  'Doručíme na Slovensko aj do Česka | Doručíme do Česka i na Slovensko | We deliver to Slovakia and Czechia',
  'Tovar môžete vrátiť | Zboží můžete vrátit | You can return your goods',
  'Radi poradíme | Rádi poradíme | We are glad to advise',
];

/** The hidden ones need the second style sheet, which the home page's byte budget has no room for. */
export async function addHomeSections(shop: Shop, demo: Demo): Promise<void> {
  await saveSection(shop, {
    kind: 'text',
    visible: false,
    options: { picture: lookUp(demo.pictures, STORY.picture) },
    texts: textsOf(STORY.title, (title, language) => ({
      ...NO_WORDS,
      title,
      text: `<p>${inLanguage(STORY.text, language)}</p>`,
    })),
  });
  await saveSection(shop, {
    kind: 'benefits',
    visible: false,
    options: { icons: ['truck', 'rotate-ccw', 'phone'] },
    texts: textsOf(BENEFITS[0] ?? '', (_first, language) => ({
      ...NO_WORDS,
      benefits: BENEFITS.map((title) => ({ title: inLanguage(title, language), text: '' })),
    })),
  });
  await saveSection(shop, { kind: 'newsletter', visible: true, options: {}, texts: {} });
}
