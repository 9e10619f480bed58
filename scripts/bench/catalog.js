// The products that every measured shop sells.
import { hash } from 'node:crypto';
import { range, seededPicker } from './random.js';

export const BASE_SIZE = 10_000;
export const PAGE_SIZE = 12;

export function slugOf(text) {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '');
  return plain.toLowerCase().replace(/\W+/g, '-');
}

function named(names) {
  return names.split(', ').map((name) => ({ name, slug: slugOf(name) }));
}

const GOODS = named(
  'Priadza, Stuha, Látka, Ihlica, Šnúrka, Čipka, Korálka, Sviečka, Forma, Girlanda, ' +
    'Maska, Obálka, Pečiatka, Šablóna, Krabička, Brošňa, Spona, Nálepka, Váza, Taška',
);

export const CATEGORIES = named(
  'Priadze, Stuhy, Látky, Ihlice, Šnúrky, Čipky, Korálky, Sviečky, Formy, Girlandy, ' +
    'Masky, Obálky, Pečiatky, Šablóny, Krabičky, Brošne, Spony, Nálepky, Vázy, Tašky',
).map((category, index) => ({ ...category, goods: GOODS[index].name }));

/** A larger catalogue adds only to these, so that the others give results of the same size. */
export const GROWING_CATEGORIES = CATEGORIES.slice(10);

export const ATTRIBUTES = [
  ['Farba', 'biela, čierna, červená, modrá, zelená, žltá, ružová, sivá'],
  ['Veľkosť', 'malá, stredná, veľká'],
  ['Materiál', 'bavlna, drevo, papier, kov, sklo'],
].map(([name, values]) => ({ name, slug: slugOf(name), values: named(values) }));

/** The search terms. Each is in the names of 400 products, in a catalogue of any size. */
export const SERIES = (
  'Aurora Bohemia Carmen Dunaj Electra Fatra Gerlach Harmony Indigo Jantar Kometa Liptov Magura ' +
  'Nevada Orava Pieniny Quartz Rubikon Safari Tatry Urpin Venezia Wellington Yukon Zemplin'
).split(' ');
const LATER_SERIES = ['Klasik', 'Domov', 'Ateliér', 'Remeslo', 'Tradícia'];

export const SENTENCES = [
  'Hodí sa na darčeky, výzdobu aj tvorenie s deťmi.',
  'Vyrába ju malá rodinná dielňa, ktorá každý kus kontroluje ručne.',
  'Odtieň sa môže od fotografie mierne líšiť podľa nastavenia obrazovky.',
  'Skladujte ju v suchu a chráňte pred priamym slnkom.',
  'Dobre sa s ňou pracuje začiatočníkom aj skúseným tvorcom.',
  'Balíme ju do recyklovaného obalu bez zbytočných plastov.',
  'Na väčší projekt odporúčame kúpiť celé množstvo naraz.',
  'Povrch je hladký, príjemný na dotyk a ľahko sa čistí.',
  'Nie je vhodná pre deti do troch rokov.',
  'Ladí s ostatnými kúskami z rovnakej kolekcie.',
];
export const PRICES = range(400).map((step) => 90 + step * 10);

export function pictureName(code) {
  return `${hash('sha1', code).slice(0, 20)}.webp`;
}

function makeProduct(index, pick) {
  const isBase = index < BASE_SIZE;
  const category = isBase ? CATEGORIES[index % CATEGORIES.length] : pick(GROWING_CATEGORIES);
  const series = isBase ? SERIES[Math.floor(index / 20) % SERIES.length] : pick(LATER_SERIES);
  const values = ATTRIBUTES.map((attribute) => pick(attribute.values));
  const code = `M${String(index + 1).padStart(6, '0')}`;
  const name = `${category.goods} ${series} ${values[0].name} ${code}`;
  const paragraph = () => `<p>${range(3).reduce((text) => `${text} ${pick(SENTENCES)}`, '')}</p>`;
  return {
    id: index + 1,
    code,
    name,
    slug: slugOf(name),
    category,
    series,
    values,
    description: paragraph() + paragraph(),
    cents: pick(PRICES),
    stock: 100_000,
    picture: pictureName(code),
  };
}

/** A larger catalogue begins with the products of a smaller one. */
export function makeCatalog(size = BASE_SIZE) {
  const pick = seededPicker(1);
  return range(size).map((index) => makeProduct(index, pick));
}

/** The codes of the products that a response names. Each name ends in its product's code. */
export function codesIn(text) {
  return new Set(text.match(/(?<= )M\d{6}\b/g));
}
