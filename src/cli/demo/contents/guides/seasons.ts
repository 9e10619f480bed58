import type { DemoGuide } from '../guide';

export const SEASONS: DemoGuide[] = [
  {
    category: 'seasons',
    recipe: 'wide candle honeybee honey-pot blossom',
    title: 'Rolované sviečky zo včelieho vosku | Rolované svíčky ze včelího vosku',
    short:
      'Bez tavenia a bez formy. Voňajú medom, aj keď nehoria. | Bez tavení a bez formy. Voní medem, i když nehoří.',
    steps: [
      'Pláty nechajte hodinu v teplej izbe. Studený vosk pri ohýbaní praská. | Pláty nechte hodinu v teplém pokoji. Studený vosk při ohýbání praská.',
      'Odstrihnite knôt o 2 cm dlhší, než je kratšia strana plátu, a položte ho na jej okraj. | Odstřihněte knot o 2 cm delší, než je kratší strana plátu, a položte ho na její okraj.',
      'Okraj prehnite cez knôt a po celej dĺžke pritlačte. | Okraj přehněte přes knot a po celé délce přitiskněte.',
      'Rolujte pomaly a natesno. Sledujte spodnú hranu, aby sviečka stála rovno. | Rolujte pomalu a natěsno. Sledujte spodní hranu, aby svíčka stála rovně.',
      'Koniec uhlaďte teplým palcom a knôt skráťte na 1 cm. Sviečku páľte na nehorľavej podložke a pod dozorom. | Konec uhlaďte teplým palcem a knot zkraťte na 1 cm. Svíčku palte na nehořlavé podložce a pod dozorem.',
    ],
    tip: 'Z plátu rozrezaného uhlopriečne vzniknú dve kužeľové sviečky. | Z plátu rozříznutého úhlopříčně vzniknou dvě kuželové svíčky.',
    materials: { beeswax: 1, scissors: 1 },
    attributes: 'wax christmas children beginners',
  },
  {
    category: 'seasons',
    recipe: 'wide cookie honey-pot christmas-tree star',
    title: 'Medovníky, ktoré sú hneď mäkké | Perníčky, které jsou hned měkké',
    short:
      'Recept na tri plechy a poleva, ktorá sa neroztečie. | Recept na tři plechy a poleva, která se nerozteče.',
    steps: [
      'Zmiešajte 400 g hladkej múky, 140 g práškového cukru, lyžičku sódy bikarbóny a lyžicu perníkového korenia. | Smíchejte 400 g hladké mouky, 140 g moučkového cukru, lžičku jedlé sody a lžíci perníkového koření.',
      'Pridajte 2 vajcia, 60 g mäkkého masla a 100 g medu. Vypracujte cesto a nechajte ho cez noc v chladničke. | Přidejte 2 vejce, 60 g měkkého másla a 100 g medu. Vypracujte těsto a nechte ho přes noc v lednici.',
      'Rozvaľkajte ho na 5 mm a vykrajujte. Tenšie medovníky by stvrdli. | Rozválejte ho na 5 mm a vykrajujte. Tenčí perníčky by ztvrdly.',
      'Pečte 7 až 8 minút pri 180 °C a ešte horúce potrite rozšľahaným vajcom. | Pečte 7 až 8 minut při 180 °C a ještě horké potřete rozšlehaným vejcem.',
      'Bielok trite desať minút so 180 g preosiateho práškového cukru a lyžičkou citrónovej šťavy. Zdobte z vrecka s odstrihnutým rožkom. | Bílek třete deset minut se 180 g prosátého moučkového cukru a lžičkou citronové šťávy. Zdobte ze sáčku s ustřiženým rohem.',
    ],
    tip: 'Dierku na stuhu vypichnite slamkou ešte pred pečením. | Dírku na stuhu vypíchněte brčkem ještě před pečením.',
    materials: { cutters: 1, sprinkles: 1, 'gold-thread': 1 },
    attributes: 'christmas beginners',
  },
  {
    category: 'seasons',
    recipe: 'wide hatching-chick egg:pink egg:blue tulip:yellow',
    title: 'Kraslice zdobené voskom | Kraslice zdobené voskem',
    short:
      'Tradičné slzičky a slniečka nakreslíte obyčajným špendlíkom. | Tradiční slzičky a sluníčka nakreslíte obyčejným špendlíkem.',
    steps: [
      'Vyfúknuté vajíčko utrite octom a ceruzkou ho zľahka rozdeľte na osem dielov. | Vyfouknuté vajíčko otřete octem a tužkou ho zlehka rozdělte na osm dílů.',
      'Špendlík zapichnite do konca ceruzky. Jeho hlavička bude vaše pero. | Špendlík zapíchněte do konce tužky. Jeho hlavička bude vaše pero.',
      'V kovovom viečku nad čajovou sviečkou roztopte voskovku s rovnakým dielom včelieho vosku. Vosk nesmie dymiť a deťom pomáha dospelý. | V kovovém víčku nad čajovou svíčkou rozpusťte voskovku se stejným dílem včelího vosku. Vosk nesmí kouřit a dětem pomáhá dospělý.',
      'Hlavičku namočte, priložte a rýchlo potiahnite k sebe. Pred každým ťahom ju namočte znovu. | Hlavičku namočte, přiložte a rychle táhněte k sobě. Před každým tahem ji namočte znovu.',
      'Slzičky skladajte do vejárov a slniečok. Nakoniec vajíčkom prevlečte stuhu a zospodu ju zauzlite. | Slzičky skládejte do vějířů a sluníček. Nakonec vajíčkem provlékněte stuhu a zespodu ji zauzlujte.',
    ],
    tip: 'Nevydarený ťah nechajte stuhnúť a opatrne ho zoškrabnite. | Nepovedený tah nechte ztuhnout a opatrně ho seškrábněte.',
    materials: { eggs: 1, crayons: 1, beeswax: 1, pins: 1, 'grosgrain:1': 1 },
    attributes: 'wax easter skilled',
  },
];
