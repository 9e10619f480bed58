import type { DemoGuide } from '../guide';

export const WITH_CHILDREN: DemoGuide[] = [
  {
    category: 'with-children',
    recipe: 'wide prayer-beads:pink prayer-beads:blue four-leaf-clover sparkles',
    title: 'Náramok z korálok s menom | Náramek z korálků se jménem',
    short:
      'Darček pre kamarátku za dvadsať minút, s uzlom, ktorý sa nerozviaže. Pre deti od šiestich rokov. | Dárek pro kamarádku za dvacet minut, s uzlem, který se nerozváže. Pro děti od šesti let.',
    steps: [
      'Zmerajte zápästie a pridajte 1 cm. Lycry odstrihnite o 15 cm viac. | Změřte zápěstí a přidejte 1 cm. Lycry odstřihněte o 15 cm víc.',
      'Lycru niekoľkokrát natiahnite, aby sa náramok neskôr nevyťahal. Jeden koniec prilepte k stolu. | Lycru několikrát natáhněte, aby se náramek později nevytahal. Jeden konec přilepte ke stolu.',
      'Korálky si rozložte na uterák: meno do stredu, farby súmerne po stranách. Potom ich navlečte. | Korálky si rozložte na ručník: jméno doprostřed, barvy souměrně po stranách. Potom je navlékněte.',
      'Uviažte uzol, pri ktorom koniec prevlečiete dvakrát, a poistite ho druhým. | Uvažte uzel, při kterém konec provléknete dvakrát, a pojistěte ho druhým.',
      'Konce skráťte na 3 mm a uzol vtiahnite do susednej korálky. | Konce zkraťte na 3 mm a uzel vtáhněte do sousedního korálku.',
    ],
    tip: 'Náramok na ruku rolujte, nenaťahujte ho. Vydrží oveľa dlhšie. | Náramek na ruku rolujte, nenatahujte ho. Vydrží mnohem déle.',
    materials: { 'glass-beads:pink': 1, 'letter-beads': 1, elastic: 1, clover: 1 },
    attributes: 'glass children',
  },
  {
    category: 'with-children',
    recipe: 'wide lady-beetle rock paintbrush blossom',
    title: 'Lienky z maľovaných kameňov | Berušky z malovaných kamenů',
    short:
      'Práca na daždivé popoludnie, ktorá potom ozdobí kvetináč alebo záhon. | Práce na deštivé odpoledne, která potom ozdobí květináč nebo záhon.',
    steps: [
      'Kamene umyte saponátom a nechajte uschnúť. Stôl zakryte, akryl z látky nevyperiete. | Kameny umyjte saponátem a nechte uschnout. Stůl zakryjte, akryl z látky nevyperete.',
      'Hubkou naneste biely podklad. Červená na ňom bude žiarivejšia. | Houbičkou naneste bílý podklad. Červená na něm bude zářivější.',
      'Po 15 minútach natrite kameň načerveno, podľa potreby dvakrát. | Po 15 minutách natřete kámen načerveno, podle potřeby dvakrát.',
      'Z modrej, červenej a kvapky žltej namiešajte takmer čiernu. Namaľujte hlavu a čiaru medzi krídlami. | Z modré, červené a kapky žluté namíchejte téměř černou. Namalujte hlavu a čáru mezi křídly.',
      'Bodky a biele oči otlačte opačným koncom štetca. Nechajte schnúť do rána. | Tečky a bílé oči otiskněte opačným koncem štětce. Nechte schnout do rána.',
    ],
    tip: 'Päť lienok a päť žltých včielok stačí na záhradné piškvorky. | Pět berušek a pět žlutých včelek stačí na zahradní piškvorky.',
    materials: {
      pebbles: 1,
      'acrylic:red': 1,
      'acrylic:white': 1,
      'acrylic:blue': 1,
      'acrylic:yellow': 1,
      'brush:1': 1,
      sponges: 1,
    },
    attributes: 'children',
  },
  {
    category: 'with-children',
    recipe: 'wide artist-palette love-letter paintbrush tulip:pink',
    title: 'Akvarelové pohľadnice s voskovým tajomstvom | Akvarelová přání s voskovým tajemstvím',
    short:
      'Neviditeľná kresba sa objaví až pod farbou. Zvládnu to aj škôlkari. | Neviditelná kresba se objeví až pod barvou. Zvládnou to i předškoláci.',
    steps: [
      'List akvarelového papiera prilepte po obvode k podložke papierovou páskou. | List akvarelového papíru přilepte po obvodu k podložce papírovou páskou.',
      'Bielou voskovkou nakreslite obrázok alebo odkaz. Poriadne pritlačte. | Bílou voskovkou nakreslete obrázek nebo vzkaz. Pořádně přitlačte.',
      'Papier pretrite čistou vodou a nanášajte dve až tri príbuzné farby. Vosk ich odpudí. | Papír přetřete čistou vodou a nanášejte dvě až tři příbuzné barvy. Vosk je odpudí.',
      'Do vlhkej farby nasypte štipku soli. Pri schnutí vytvorí hviezdičky. | Do vlhké barvy nasypte špetku soli. Při schnutí vytvoří hvězdičky.',
      'Zo suchého papiera soľ zmeťte a pásku pomaly odlepte smerom od obrázka. | Ze suchého papíru sůl smeťte a pásku pomalu odlepte směrem od obrázku.',
    ],
    tip: 'Pripravte dva poháre vody: jeden na umývanie štetca, druhý na riedenie farieb. | Připravte dvě sklenice vody: jednu na mytí štětce, druhou na ředění barev.',
    materials: { watercolours: 1, 'sketchbook:1': 1, crayons: 1, 'brush:3': 1 },
    attributes: 'paper children',
    lock: { mode: 'free' },
  },
];
