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
    text: 'Jemné merino v ôsmich farbách a sady, s\u00a0ktorými zvládnete prvý šál. | Jemné merino v osmi barvách a sady, se kterými zvládnete první šálu. | Soft merino in eight colours, and kits for your first scarf. | Weiches Merino in acht Farben und Sets für den ersten Schal. | Merinos moale în opt culori și seturi pentru primul fular. | Puha merinó nyolc színben, és készletek az első sálhoz.',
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
    name: 'baking',
    url: '/pecenie-a-torty',
    motifs: 'cupcake birthday-cake candle star ribbon:pink',
    title:
      'Torta ako z cukrárne | Dort jako z cukrárny | A cake fit for a patisserie | Torte wie vom Konditor | Tort ca de la cofetărie | Torta, mint a cukrászdából',
    text: 'Formy, posypy a ozdoby na každú oslavu. | Formy, posypky a ozdoby na každou oslavu. | Tins, sprinkles and toppers for every occasion. | Formen, Streusel und Dekor für jedes Fest. | Forme, bombonele și ornamente pentru orice ocazie. | Formák, szórócukrok és díszek minden alkalomra.',
    button:
      'Pustiť sa do pečenia | Pustit se do pečení | Start baking | Jetzt backen | Începe să coci | Sütni kezdek',
  },
  {
    name: 'beads',
    url: '/koralky-a-sperky',
    motifs: 'prayer-beads:purple gem-stone ring butterfly glowing-star',
    title:
      'Šperk, aký nikto nemá | Šperk, jaký nikdo nemá | Jewellery nobody else has | Schmuck, den sonst niemand hat | Bijuterii cum nu are nimeni | Ékszer, amilyen senkinek sincs',
    text: 'Korálky a prívesky na náramok za jedno popoludnie. | Korálky a přívěsky na náramek za jedno odpoledne. | Beads and charms for a bracelet in one afternoon. | Perlen und Anhänger für ein Armband an einem Nachmittag. | Mărgele și pandantive pentru o brățară într-o după-amiază. | Gyöngyök és medálok egy délután alatt elkészülő karkötőhöz.',
    button:
      'Vybrať korálky | Vybrat korálky | Choose beads | Perlen auswählen | Alege mărgelele | Gyöngyöt választok',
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
