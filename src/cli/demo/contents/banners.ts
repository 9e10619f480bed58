import type { Wording } from './languages';

interface DemoBanner {
  name: string;
  url: string;
  /** Without a layout: each device size has its own. */
  motifs: string;
  title: Wording;
  text: Wording;
  button: Wording;
}

export const BANNER_LAYOUTS = { pc: 'wide', mobile: 'phone' } as const;

export const BANNERS: DemoBanner[] = [
  {
    name: 'yarns',
    url: '/vlna-a-sitie',
    motifs: 'yarn:pink thread:blue scarf:yellow ribbon:red scissors',
    title:
      'Večery ako stvorené na pletenie | Večery jako stvořené k pletení | Evenings made for knitting | Abende wie gemacht zum Stricken | Seri făcute pentru tricotat | Kötésre termett esték',
    text: 'Jemné merino v ôsmich farbách a sady, s ktorými zvládnete prvý šál. | Jemné merino v osmi barvách a sady, se kterými zvládnete první šálu. | Soft merino in eight colours, and kits for your first scarf. | Weiches Merino in acht Farben und Sets für den ersten Schal. | Merinos moale în opt culori și seturi pentru primul fular. | Puha merinó nyolc színben, és készletek az első sálhoz.',
    button:
      'Vybrať priadzu | Vybrat přízi | Choose a yarn | Garn auswählen | Alege firul | Fonalat választok',
  },
  {
    name: 'party',
    url: '/party-a-oslavy',
    motifs: 'birthday-cake party-popper balloon:pink star wrapped-gift:blue',
    title:
      'Celá oslava v jednom balíku | Celá oslava v jednom balíku | A whole party in one parcel | Die ganze Party in einem Paket | Toată petrecerea într-un colet | Az egész buli egy csomagban',
    text: 'Balóny, konfety aj piňata. Vám zostáva pozvať hostí. | Balonky, konfety i piňata. Vám zbývá pozvat hosty. | Balloons, confetti and a piñata. All you do is invite the guests. | Ballons, Konfetti und Piñata. Sie laden nur noch ein. | Baloane, confetti și piniată. Rămâne doar să chemați invitații. | Lufik, konfetti és pinyáta. Önnek csak a vendégeket kell meghívnia.',
    button:
      'Pripraviť oslavu | Připravit oslavu | Plan a party | Party planen | Pregătește petrecerea | Bulit szervezek',
  },
  {
    name: 'guides',
    url: '/navody-inspiracie',
    motifs: 'artist-palette scissors light-bulb butterfly crayon',
    title:
      'Čo vyrobíte tento víkend? | Co vyrobíte tento víkend? | What will you make this weekend? | Was basteln Sie am Wochenende? | Ce creați în acest weekend? | Mit alkot a hétvégén?',
    text: 'Návody krok za krokom. Materiál vložíte do košíka jedným tlačidlom. | Návody krok za krokem. Materiál vložíte do košíku jedním tlačítkem. | Step-by-step guides. One button puts the materials in your cart. | Anleitungen Schritt für Schritt. Ein Klick legt das Material in den Warenkorb. | Ghiduri pas cu pas. Un buton pune materialele în coș. | Útmutatók lépésről lépésre. A kellékek egy gombbal a kosárba kerülnek.',
    button:
      'Pozrieť návody | Prohlédnout návody | See the guides | Zu den Anleitungen | Vezi ghidurile | Megnézem az útmutatókat',
  },
];
