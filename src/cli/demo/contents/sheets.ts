import type { Wording } from './languages';

/** A printable page of headed lines, once in Slovak and once in Czech. */
export interface DemoSheet {
  key: string;
  recipe: string;
  title: Wording;
  lines: [heading: Wording, text: Wording][];
}

export const SHEETS: DemoSheet[] = [
  {
    key: 'party',
    recipe: 'party-popper',
    title: 'Plán detskej oslavy | Plán dětské oslavy',
    lines: [
      [
        '3 týždne vopred | 3 týdny předem',
        '☐ téma   ☐ termín a miesto   ☐ zoznam hostí | ☐ téma   ☐ termín a místo   ☐ seznam hostů',
      ],
      [
        '2 týždne vopred | 2 týdny předem',
        '☐ pozvánky   ☐ alergie hostí   ☐ výzdoba | ☐ pozvánky   ☐ alergie hostů   ☐ výzdoba',
      ],
      [
        'Týždeň vopred | Týden předem',
        '☐ hry a ceny   ☐ hudba   ☐ program do dažďa | ☐ hry a ceny   ☐ hudba   ☐ program do deště',
      ],
      [
        'Deň vopred | Den předem',
        '☐ torta   ☐ balóny   ☐ piňata   ☐ výslužky | ☐ dort   ☐ balonky   ☐ piňata   ☐ výslužky',
      ],
      [
        'V deň oslavy | V den oslavy',
        '☐ ovocie a pitie   ☐ sviečky a zápalky   ☐ čísla na rodičov | ☐ ovoce a pití   ☐ svíčky a zápalky   ☐ čísla na rodiče',
      ],
    ],
  },
  {
    key: 'bear',
    recipe: 'pair page-facing-up teddy-bear',
    title: 'Macko Kubko: rozpis | Medvídek Kubík: rozpis',
    lines: [
      [
        'Ako čítať rozpis | Jak číst rozpis',
        'Čísla sú počty krátkych stĺpikov v kruhoch. Začínajte magickým krúžkom, pridávajte a uberajte rovnomerne. | Čísla jsou počty krátkých sloupků v kolech. Začínejte magickým kroužkem, přidávejte a ubírejte rovnoměrně.',
      ],
      ['Hlava', '6, 12, 18, 24, 30, 36, 6 × 36, 30, 24, 18, 12'],
      ['Telo | Tělo', '6, 12, 18, 24, 30, 8 × 30, 24, 18, 12'],
      ['Ruky (2 ks) | Ruce (2 ks)', '6, 9, 8 × 9'],
      ['Nohy (2 ks)', '6, 12, 8 × 12'],
      ['Uši (2 ks)', '6, 12, 12'],
      ['Ňufák | Čumák', '6, 12, 18, 2 × 18'],
    ],
  },
  {
    key: 'tins',
    recipe: 'pair page-facing-up shortcake',
    title: 'Prepočty tortových foriem | Přepočty dortových forem',
    lines: [
      [
        'Základ',
        'Recept na okrúhlu formu 22 cm. Všetky suroviny vynásobte číslom pri svojej forme. | Recept na kulatou formu 22 cm. Všechny suroviny vynásobte číslem u své formy.',
      ],
      ['16 cm', '× 0,53; 6 porcií | × 0,53; 6 porcí'],
      ['18 cm', '× 0,67; 8 porcií | × 0,67; 8 porcí'],
      ['20 cm', '× 0,83; 10 porcií | × 0,83; 10 porcí'],
      ['24 cm', '× 1,19; 14 porcií | × 1,19; 14 porcí'],
      ['26 cm', '× 1,40; 17 porcií | × 1,40; 17 porcí'],
      ['28 cm', '× 1,62; 20 porcií | × 1,62; 20 porcí'],
    ],
  },
];
