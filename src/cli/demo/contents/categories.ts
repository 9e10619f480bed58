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
  ['fabrics', 'notions', 'scarf:blue', 'Látky na metre | Látky na metry | Fabrics by the metre | Meterware | Țesături la metru | Méteráru'],
  ['knitting-kits', 'textile', 'pair scarf yarn:red', 'Sady na pletenie | Sady na pletení | Knitting kits | Stricksets | Seturi de tricotat | Kötőkészletek'],

  ['party', '', 'group balloon:pink party-popper wrapped-gift', 'Párty a oslavy | Párty a oslavy | Party | Party und Feste | Petreceri | Parti és ünnep',
    'Balóny, výzdoba a masky na narodeniny, svadbu aj karneval. | Balonky, výzdoba a masky na narozeniny, svatbu i karneval. | Balloons, decorations and costumes for birthdays, weddings and carnival. | Ballons, Deko und Kostüme für Geburtstag, Hochzeit und Fasching. | Baloane, decorațiuni și costume pentru aniversări, nunți și carnaval. | Lufik, díszek és jelmezek születésnapra, esküvőre és farsangra.'],
  ['balloons', 'party', 'balloon:pink', 'Balóny | Balonky | Balloons | Luftballons | Baloane | Lufik'],
  ['latex', 'balloons', 'balloon:blue', 'Latexové balóny | Latexové balonky | Latex balloons | Latexballons | Baloane din latex | Latex lufik'],
  ['foil', 'balloons', 'pair unicorn balloon:pink', 'Fóliové balóny | Fóliové balonky | Foil balloons | Folienballons | Baloane din folie | Fólia lufik'],
  ['party-decor', 'party', 'party-popper', 'Výzdoba a zábava | Výzdoba a zábava | Decorations and games | Deko und Spiele | Decor și jocuri | Díszek és játékok'],
  ['confetti', 'party-decor', 'confetti-ball', 'Konfety a dekorácie | Konfety a dekorace | Confetti and decorations | Konfetti und Dekoration | Confetti și decorațiuni | Konfetti és dekoráció'],
  ['games', 'party-decor', 'piata', 'Hry a piňaty | Hry a piňaty | Games and piñatas | Spiele und Piñatas | Jocuri și piniate | Játékok és pinyáták'],
  ['costumes', 'party', 'performing-arts', 'Masky a doplnky | Masky a doplňky | Masks and accessories | Masken und Accessoires | Măști și accesorii | Álarcok és kiegészítők'],
  ['gifts', 'party', 'wrapped-gift', 'Darčeky a pozvánky | Dárky a pozvánky | Gifts and invitations | Geschenke und Einladungen | Cadouri și invitații | Ajándékok és meghívók'],

  ['art', '', 'pair artist-palette paintbrush', 'Výtvarné potreby | Výtvarné potřeby | Art supplies | Künstlerbedarf | Materiale de artă | Művészkellékek',
    'Farby, štetce, papier a knihy pre školákov aj víkendových maliarov. | Barvy, štětce, papír a knihy pro školáky i víkendové malíře. | Paints, brushes, paper and books for pupils and weekend painters. | Farben, Pinsel, Papier und Bücher für Schule und Freizeit. | Culori, pensule, hârtie și cărți pentru elevi și pictori de weekend. | Festékek, ecsetek, papírok és könyvek iskolásoknak és hobbifestőknek.'],
  ['pictures', 'art', 'artist-palette', 'Maľovanie a kreslenie | Malování a kreslení | Painting and drawing | Malen und Zeichnen | Pictură și desen | Festés és rajz'],
  ['painting', 'pictures', 'paintbrush', 'Farby a štetce | Barvy a štětce | Paints and brushes | Farben und Pinsel | Culori și pensule | Festékek és ecsetek'],
  ['drawing', 'pictures', 'crayon', 'Ceruzky a perá | Tužky a pera | Pencils and pens | Stifte und Federn | Creioane și stilouri | Ceruzák és tollak'],
  ['paper', 'art', 'notebook-with-decorative-cover', 'Papier a zápisníky | Papír a zápisníky | Paper and notebooks | Papier und Notizbücher | Hârtie și caiete | Papírok és füzetek'],
  ['books', 'art', 'books', 'Knihy a šablóny | Knihy a šablony | Books and templates | Bücher und Vorlagen | Cărți și șabloane | Könyvek és sablonok'],

  ['jewellery', '', 'pair prayer-beads:purple gem-stone', 'Korálky a šperky | Korálky a šperky | Beads and jewellery | Perlen und Schmuck | Mărgele și bijuterii | Gyöngyök és ékszerek',
    'Korálky, prívesky a všetko, čo drží náramok pokope. | Korálky, přívěsky a všechno, co drží náramek pohromadě. | Beads, charms and all that holds a bracelet together. | Perlen, Anhänger und alles, was ein Armband zusammenhält. | Mărgele, pandantive și tot ce ține o brățară laolaltă. | Gyöngyök, medálok és minden, ami egy karkötőt összetart.'],
  ['beads', 'jewellery', 'prayer-beads:blue', 'Korálky | Korálky | Beads | Perlen | Mărgele | Gyöngyök'],
  ['findings', 'jewellery', 'ring', 'Prívesky a komponenty | Přívěsky a komponenty | Charms and findings | Anhänger und Zubehör | Pandantive și accesorii | Medálok és szerelékek'],

  ['baking', '', 'pair birthday-cake cupcake', 'Pečenie a torty | Pečení a dorty | Baking and cakes | Backen und Torten | Copt și torturi | Sütés és torták',
    'Formy, posypy a ozdoby, s ktorými domáca torta vyzerá ako z cukrárne. | Formy, posypky a ozdoby, se kterými domácí dort vypadá jako z cukrárny. | Tins, sprinkles and toppers for a home-made cake fit for a patisserie. | Formen, Streusel und Dekor für Torten wie vom Konditor. | Forme și ornamente pentru torturi ca de cofetărie. | Formák és díszek, hogy a házi torta is cukrászdainak tűnjön.'],
  ['tins', 'baking', 'cupcake', 'Formy a košíčky | Formy a košíčky | Tins and cases | Formen und Förmchen | Forme de copt | Formák és kapszlik'],
  ['toppings', 'baking', 'birthday-cake', 'Zdobenie | Zdobení | Cake decorating | Verzieren | Ornamente | Díszítés'],

  ['home', '', 'group candle tulip christmas-tree', 'Dekorácie a sviatky | Dekorace a svátky | Decor and holidays | Deko und Feiertage | Decor și sărbători | Dekoráció és ünnepek',
    'Kvety, sviečky a materiál na vence od jari do Vianoc. | Květiny, svíčky a materiál na věnce od jara do Vánoc. | Flowers, candles and wreath supplies from spring to Christmas. | Blumen, Kerzen und Kranzmaterial vom Frühling bis Weihnachten. | Flori, lumânări și materiale pentru coronițe, din primăvară până la Crăciun. | Virágok, gyertyák és koszorúkellékek tavasztól karácsonyig.'],
  ['floristry', 'home', 'bouquet', 'Kvety a sviečky | Květiny a svíčky | Flowers and candles | Blumen und Kerzen | Flori și lumânări | Virágok és gyertyák'],
  ['holidays', 'home', 'glowing-star', 'Sviatky | Svátky | Holidays | Feiertage | Sărbători | Ünnepek'],
  ['christmas', 'holidays', 'christmas-tree', 'Vianoce | Vánoce | Christmas | Weihnachten | Crăciun | Karácsony'],
  ['easter', 'holidays', 'hatching-chick', 'Veľká noc | Velikonoce | Easter | Ostern | Paște | Húsvét'],
];
