import type { Wording } from './languages';

type Row = [key: string, parent: string, recipe: string, name: Wording, description?: Wording];

/** A parent comes before its children. */
// prettier-ignore
export const CATEGORIES: Row[] = [
  ['textile', '', 'group yarn:pink thread:blue scissors', 'Vlna a šitie | Vlna a šití | Yarn and sewing | Wolle und Nähen | Fire și cusut | Fonal és varrás',
    'Priadze, nite a stuhy, ktoré sme si najprv vyskúšali vo vlastnej dielni. | Příze, nitě a stuhy, které jsme si nejdřív vyzkoušeli ve vlastní dílně. | Yarns, threads and ribbons that we first tried in our own workshop. | Garne, Fäden und Bänder, in unserer Werkstatt erprobt. | Fire, ațe și panglici încercate în atelierul nostru. | Fonalak, cérnák és szalagok, amelyeket a saját műhelyünkben próbáltunk ki.'],
  ['yarns', 'textile', 'yarn:pink', 'Priadze | Příze | Yarns | Garne | Fire de tricotat | Fonalak'],
  ['wool', 'yarns', 'pair yarn:natural ewe', 'Vlnené priadze | Vlněné příze | Wool yarns | Wollgarne | Fire de lână | Gyapjúfonalak'],
  ['cotton', 'yarns', 'yarn:green', 'Bavlna a akryl | Bavlna a akryl | Cotton and acrylic | Baumwolle und Acryl | Bumbac și acril | Pamut és akril'],
  ['notions', 'textile', 'thread:blue', 'Galantéria | Galanterie | Haberdashery | Kurzwaren | Mercerie | Rövidáru'],
  ['threads', 'notions', 'thread:red', 'Nite a pomôcky | Nitě a pomůcky | Threads and tools | Nähgarn und Zubehör | Ațe și accesorii | Cérnák és kellékek'],
  ['ribbons', 'notions', 'ribbon:pink', 'Stuhy a mašle | Stuhy a mašle | Ribbons and bows | Bänder und Schleifen | Panglici și funde | Szalagok és masnik'],
  ['knitting-kits', 'textile', 'pair scarf yarn:red', 'Sady na pletenie | Sady na pletení | Knitting kits | Stricksets | Seturi de tricotat | Kötőkészletek'],
];
