import type { Wording } from './languages';

export const COLORS = {
  pink: ['#f28bb3', 'ružová | růžová | pink | rosa | roz | rózsaszín'],
  red: ['#dd3b4b', 'červená | červená | red | rot | roșu | piros'],
  orange: ['#f5934a', 'oranžová | oranžová | orange | orange | portocaliu | narancssárga'],
  yellow: ['#f7cf4a', 'žltá | žlutá | yellow | gelb | galben | sárga'],
  green: ['#5fb37c', 'zelená | zelená | green | grün | verde | zöld'],
  blue: ['#5b9be0', 'modrá | modrá | blue | blau | albastru | kék'],
  purple: ['#a07bd8', 'fialová | fialová | purple | lila | mov | lila'],
  white: ['#e9e4dc', 'biela | bílá | white | weiß | alb | fehér'],
  natural: ['#cfa87e', 'prírodná | přírodní | natural | natur | natur | natúr'],
  grey: ['#9a9fa8', 'sivá | šedá | grey | grau | gri | szürke'],
  gold: ['#dcae45', 'zlatá | zlatá | gold | gold | auriu | arany'],
} as const;

export type Color = keyof typeof COLORS;

const OTHER_ATTRIBUTES: Record<Wording, Record<string, Wording>> = {
  'Materiál | Materiál | Material | Material | Material | Anyag': {
    wool: 'vlna | vlna | wool | Wolle | lână | gyapjú',
    cotton: 'bavlna | bavlna | cotton | Baumwolle | bumbac | pamut',
    acrylic: 'akryl | akryl | acrylic | Acryl | acril | akril',
    polyester: 'polyester | polyester | polyester | Polyester | poliester | poliészter',
    paper: 'papier | papír | paper | Papier | hârtie | papír',
    wood: 'drevo | dřevo | wood | Holz | lemn | fa',
    metal: 'kov | kov | metal | Metall | metal | fém',
    glass: 'sklo | sklo | glass | Glas | sticlă | üveg',
    latex: 'latex | latex | latex | Latex | latex | latex',
    foil: 'fólia | fólie | foil | Folie | folie | fólia',
    wax: 'vosk | vosk | wax | Wachs | ceară | viasz',
    plastic: 'plast | plast | plastic | Kunststoff | plastic | műanyag',
  },
  'Príležitosť | Příležitost | Occasion | Anlass | Ocazie | Alkalom': {
    birthday: 'narodeniny | narozeniny | birthday | Geburtstag | zi de naștere | születésnap',
    wedding: 'svadba | svatba | wedding | Hochzeit | nuntă | esküvő',
    christmas: 'Vianoce | Vánoce | Christmas | Weihnachten | Crăciun | karácsony',
    easter: 'Veľká noc | Velikonoce | Easter | Ostern | Paște | húsvét',
    carnival: 'karneval | karneval | carnival | Fasching | carnaval | farsang',
    halloween: 'Halloween | Halloween | Halloween | Halloween | Halloween | halloween',
  },
  'Pre koho | Pro koho | Suitable for | Geeignet für | Pentru cine | Kinek': {
    children: 'deti | děti | children | Kinder | copii | gyerekeknek',
    beginners: 'začiatočníci | začátečníci | beginners | Anfänger | începători | kezdőknek',
    skilled: 'pokročilí | pokročilí | advanced | Fortgeschrittene | avansați | haladóknak',
  },
  'Veľkosť | Velikost | Size | Größe | Mărime | Méret': {
    s: 'S | S | S | S | S | S',
    m: 'M | M | M | M | M | M',
    l: 'L | L | L | L | L | L',
    xl: 'XL | XL | XL | XL | XL | XL',
  },
};

interface DemoValue {
  key: string;
  attribute: Wording;
  name: Wording;
  color?: string;
}

export const ATTRIBUTE_VALUES: DemoValue[] = [
  ...Object.entries(COLORS).map(([key, [color, name]]) => ({
    key,
    attribute: 'Farba | Barva | Colour | Farbe | Culoare | Szín',
    name,
    color,
  })),
  ...Object.entries(OTHER_ATTRIBUTES).flatMap(([attribute, values]) =>
    Object.entries(values).map(([key, name]) => ({ key, attribute, name })),
  ),
];
