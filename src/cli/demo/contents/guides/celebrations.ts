import type { DemoGuide } from '../guide';

export const CELEBRATIONS: DemoGuide[] = [
  {
    category: 'celebrations',
    recipe: 'wide balloon:pink balloon:gold balloon:white sparkles',
    title: 'Balónová girlanda bez hélia | Balonková girlanda bez helia',
    short:
      'Dva metre girlandy zvládnete za hodinu a pokojne aj deň pred oslavou. | Dva metry girlandy zvládnete za hodinu a klidně i den před oslavou.',
    steps: [
      'Nafúknite asi 45 balónov v troch veľkostiach. Pred zaviazaním každý pritlačte k stolu a trochu z neho vypustite, aby bol guľatý. | Nafoukněte asi 45 balonků ve třech velikostech. Před zavázáním každý přitlačte ke stolu a trochu upusťte, aby byl kulatý.',
      'Balóny zviažte za krčky do dvojíc. Dve dvojice prekrížte a dvakrát otočte, vznikne štvorica. | Balonky svažte za krčky do dvojic. Dvě dvojice překřižte a dvakrát otočte, vznikne čtveřice.',
      'Stuhu priviažte k prvej štvorici. Každú ďalšiu pritlačte tesne k nej a stuhu omotajte do osmičky okolo dvoch balónov. | Stuhu přivažte k první čtveřici. Každou další přitiskněte těsně k ní a stuhu omotejte do osmičky kolem dvou balonků.',
      'Girlandu zaveste na tri odnímateľné háčiky, ďalej od radiátora a priameho slnka. | Girlandu zavěste na tři snímatelné háčky, dál od radiátoru a přímého slunce.',
      'Medzery vyplňte mini balónmi prilepenými obojstrannou páskou. | Mezery vyplňte mini balonky přilepenými oboustrannou páskou.',
    ],
    tip: 'Farby nestriedajte po jednom balóne. Väčšie plochy jednej farby pôsobia pokojnejšie. | Barvy nestřídejte po jednom balonku. Větší plochy jedné barvy působí klidněji.',
    materials: {
      'balloons:pink': 2,
      'balloons:white': 2,
      'gold-balloons': 1,
      'mini-balloons': 1,
      'satin:white': 1,
    },
    attributes: 'latex birthday beginners',
  },
  {
    category: 'celebrations',
    recipe: 'wide piata party-popper birthday-cake balloon:blue',
    title: 'Detská oslava bez stresu | Dětská oslava bez stresu',
    short:
      'Plán na tri týždne, program na dve hodiny a zoznam na vytlačenie. | Plán na tři týdny, program na dvě hodiny a seznam k vytištění.',
    steps: [
      'Tri týždne vopred vyberte s oslávencom tému. Pozvite približne toľko detí, koľko má rokov. | Tři týdny předem vyberte s oslavencem téma. Pozvěte přibližně tolik dětí, kolik mu je let.',
      'Na pozvánku napíšte začiatok aj koniec a spýtajte sa rodičov na alergie. | Na pozvánku napište začátek i konec a zeptejte se rodičů na alergie.',
      'Deň vopred nafúknite balóny a naplňte piňatu. Každému dieťaťu pripravte vrecko s menom. | Den předem nafoukněte balonky a naplňte piňatu. Každému dítěti připravte sáček se jménem.',
      'Prvých dvadsať minút nechajte deti kresliť, kým sa zídu. Potom zaraďte dve pohybové hry a po nich tortu. | Prvních dvacet minut nechte děti kreslit, než se sejdou. Potom zařaďte dvě pohybové hry a po nich dort.',
      'Piňatu nechajte na záver. Udiera vždy len jedno dieťa, ostatné čakajú tri metre od neho. | Piňatu nechte na závěr. Tluče vždy jen jedno dítě, ostatní čekají tři metry od něj.',
    ],
    tip: 'Hrsť cukríkov si odložte pre tých, ktorým sa pri zbieraní nič neujde. | Hrst bonbonů si schovejte pro ty, na které při sbírání nic nezbude.',
    materials: { invitations: 1, pinata: 1, candies: 2, medals: 1, cups: 1 },
    attributes: 'birthday children',
    file: 'party',
  },
  {
    category: 'celebrations',
    recipe: 'wide birthday-cake chocolate-bar cupcake star:pink',
    title: 'Torta so stekajúcou čokoládou | Dort se stékající čokoládou',
    short:
      'Pravidelné kvapky nie sú vecou talentu, ale teploty. Prezradíme pomer aj postup. | Pravidelné kapky nejsou věcí talentu, ale teploty. Prozradíme poměr i postup.',
    steps: [
      'Tortu s priemerom 18 cm obtrite maslovým krémom a aspoň dve hodiny chlaďte. | Dort o průměru 18 cm obmažte máslovým krémem a alespoň dvě hodiny chlaďte.',
      'Zohrejte 80 g smotany na šľahanie tesne pod bod varu a zalejte ňou 80 g nasekanej čokolády. | Zahřejte 80 g smetany ke šlehání těsně pod bod varu a zalijte jí 80 g nasekané čokolády.',
      'Po dvoch minútach premiešajte dohladka a nechajte vychladnúť asi na 32 °C. | Po dvou minutách promíchejte dohladka a nechte vychladnout asi na 32 °C.',
      'Jednu kvapku skúste na zadnej strane. Ak stečie až dole, ešte počkajte; ak sa nehýbe, polevu mierne prihrejte. | Jednu kapku zkuste na zadní straně. Pokud steče až dolů, ještě počkejte; pokud se nehýbe, polevu mírně přihřejte.',
      'Lyžičkou spúšťajte kvapky po obvode, potom zalejte vrch. Posypte a dajte na 20 minút do chladničky. | Lžičkou spouštějte kapky po obvodu, potom zalijte vršek. Posypte a dejte na 20 minut do lednice.',
    ],
    tip: 'Tortu krájajte nožom nahriatym v horúcej vode a utretým dosucha. | Dort krájejte nožem nahřátým v horké vodě a otřeným dosucha.',
    materials: { 'cake-tin:1': 1, chocolate: 1, sprinkles: 1, 'cake-candles': 1 },
    attributes: 'birthday skilled',
    lock: { mode: 'points', points: 30 },
  },
  {
    category: 'celebrations',
    recipe: 'wide wrapped-gift:pink ribbon:pink scissors label:natural',
    title: 'Ako uviazať dokonalú mašľu | Jak uvázat dokonalou mašli',
    short:
      'Rovná mašľa a darček, ktorý sa na stole nekýve, pretože zospodu nemá uzol. | Rovná mašle a dárek, který se na stole nekýve, protože zespodu nemá uzel.',
    steps: [
      'Stuhu zatiaľ nestrihajte. Palcom ju pridržte v strede veka a nechajte voľný koniec dlhý 30 cm. | Stuhu zatím nestříhejte. Palcem ji přidržte uprostřed víka a nechte volný konec dlouhý 30 cm.',
      'Obtočte škatuľku, na veku stuhu prekrížte o 90 stupňov a obtočte ju druhým smerom. | Obtočte krabičku, na víku stuhu překřižte o 90 stupňů a obtočte ji druhým směrem.',
      'Odstrihnite ju s rezervou 30 cm, podvlečte popod kríženie a utiahnite. | Odstřihněte ji s rezervou 30 cm, podvlékněte pod křížením a utáhněte.',
      'Z oboch koncov urobte rovnaké slučky, pravú preložte cez ľavú a prevlečte otvorom pod nimi. | Z obou konců udělejte stejné smyčky, pravou přeložte přes levou a provlékněte otvorem pod nimi.',
      'Slučky vyrovnajte a dotiahnite. Konce preložte pozdĺžne a šikmo odstrihnite, vznikne lastovičí chvost. | Smyčky srovnejte a dotáhněte. Konce přeložte podélně a šikmo odstřihněte, vznikne vlaštovčí ocas.',
    ],
    tip: 'Na škatuľku s hranou 12 cm potrebujete asi 160 cm stuhy. | Na krabičku s hranou 12 cm potřebujete asi 160 cm stuhy.',
    materials: { 'pink-ribbons': 1, 'gift-box:pink': 1, tags: 1 },
    attributes: 'birthday wedding christmas beginners',
  },
];
