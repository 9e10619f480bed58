import type { Language } from '../../../common/markets';

type Row = [
  product: string | null,
  name: string,
  rating: number,
  language: Language,
  text: string,
  pros?: string,
  cons?: string,
];

/** A review without a product is about the shop. */
// prettier-ignore
export const REVIEWS: Row[] = [
  ['merino', 'Zuzana', 5, 'sk', 'Uplietla som z nej čiapku pre vnučku a nosí ju bez reptania.', 'Nehryzie\nSýte farby'],
  ['merino', 'Petra', 4, 'cs', 'Plete se krásně, po vyprání ale svetr trochu povolil.', 'Měkkost', 'Musí schnout naplocho'],
  ['merino', 'Milan', 5, 'sk', 'Môj prvý šál. Priadza prežila aj trojnásobné páranie.'],
  ['pink-ribbons', 'Katarína', 5, 'sk', 'Tri šírky v jednom odtieni, presne to som hľadala na svadbu.', 'Nestrapkajú sa'],
  ['balloons', 'Lenka', 5, 'cs', 'Girlanda vydržela celý týden a nepraskl ani jeden.'],
  ['balloons', 'Tomáš', 3, 'sk', 'Farby pekné, ale bez pumpy sa nafukujú ťažko.', 'Matný povrch', 'Tuhý latex'],
  ['pinata', 'Jana', 4, 'sk', 'Osem detí ju dobýjalo desať minút.', 'Pevná', 'Palica nie je v balení'],
  ['scissors', 'Alena', 5, 'cs', 'Stříhají až do špičky. Před rodinou je schovávám.'],
  ['watercolours', 'Ivana', 5, 'sk', 'Na začiatok úplne stačia a dobre sa miešajú.'],
  ['glass-beads', 'Eliška', 4, 'cs', 'Pěkný lesk, dva korálky měly užší dírku.'],
  ['beeswax', 'Marek', 5, 'sk', 'S deťmi sme za popoludnie vyrobili darčeky pre celú rodinu.'],
  ['disco', 'Ondřej', 2, 'cs', 'Čekal jsem, že se bude sama točit.', '', 'Bez motorku'],
  [null, 'Mária', 5, 'sk', 'Objednané v pondelok, v stredu som už plietla.', 'Rýchle doručenie\nPapierový obal'],
  [null, 'Veronika', 5, 'cs', 'Nejvíc oceňuji návody, u kterých je rovnou seznam materiálu.'],
  [null, 'Peter', 4, 'sk', 'Všetko na oslavu na jednom mieste. Jedna farba balónov bola vypredaná.'],
  [null, 'Hana', 5, 'cs', 'Poradili mi, kolik klubek koupit, a vyšlo to přesně.'],
];
