import type { DemoGuide } from '../guide';

export const HANDWORK: DemoGuide[] = [
  {
    category: 'handwork',
    recipe: 'wide scarf:red yarn:red yarn:white snowflake',
    title: 'Prvý pletený šál za tri večery | První pletená šála za tři večery',
    short:
      'Stačí vedieť jediné očko. Vrúbkový vzor sa nekrúti a z oboch strán vyzerá rovnako. | Stačí umět jediné oko. Vroubkový vzor se nekroutí a z obou stran vypadá stejně.',
    steps: [
      'Na ihlicu číslo 4 voľne nahoďte 40 očiek. Šál bude široký asi 19 cm. | Na jehlici číslo 4 volně nahoďte 40 ok. Šála bude široká asi 19 cm.',
      'Pravú ihlicu zapichnite do očka spredu, naberte priadzu, pretiahnite ju a staré očko spustite. To je hladké očko. | Pravou jehlici vpíchněte do oka zepředu, naberte přízi, protáhněte ji a staré oko spusťte. To je oko hladce.',
      'Všetky riadky pleťte hladko. Prvé očko riadka vždy iba snímte, okraj tak zostane rovný. | Všechny řady pleťte hladce. První oko řady vždy jen sejměte, okraj tak zůstane rovný.',
      'Nové klbko pripájajte na začiatku riadka a nechajte 15 cm dlhé konce. | Nové klubko připojujte na začátku řady a nechte 15 cm dlouhé konce.',
      'Pri dĺžke 160 cm uzatvárajte: upleťte dve očká, prvé pretiahnite cez druhé a pokračujte po jednom. | Při délce 160 cm uzavírejte: upleťte dvě oka, první přetáhněte přes druhé a pokračujte po jednom.',
      'Konce zapošite, šál namočte do vlažnej vody a usušte naplocho. | Konce zapošijte, šálu namočte do vlažné vody a usušte naplocho.',
    ],
    tip: 'Každých desať riadkov si očká spočítajte. Ak pribúdajú, na kraji zrejme pletiete jedno očko dvakrát. | Každých deset řad si oka spočítejte. Pokud přibývají, na kraji nejspíš pletete jedno oko dvakrát.',
    materials: { 'merino:red': 4, needles: 1, scissors: 1 },
    attributes: 'wool beginners',
  },
  {
    category: 'handwork',
    recipe: 'wide potted-plant knot:natural prayer-beads:natural herb',
    title: 'Makramé záves na kvetináč | Macramé závěs na květináč',
    short:
      'Dva druhy uzlov, hodina času a izbová rastlina sa presťahuje z parapetu do okna. | Dva druhy uzlů, hodina času a pokojovka se přestěhuje z parapetu do okna.',
    steps: [
      'Nastrihajte osem šnúr po 3,5 m, preložte ich na polovicu a pod ohybom pevne omotajte kúskom šnúry. Vznikne pútko. | Nastříhejte osm šňůr po 3,5 m, přeložte je napůl a pod ohybem pevně omotejte kouskem šňůry. Vznikne poutko.',
      'Pútko zaveste a šestnásť koncov rozdeľte do štyroch prameňov po štyri. | Poutko zavěste a šestnáct konců rozdělte do čtyř pramenů po čtyřech.',
      'Viažte plochý uzol: ľavú šnúru položte cez dve stredné, pravú veďte cez ňu, popod stredné a von ľavou slučkou. Zopakujte zrkadlovo. | Važte plochý uzel: levou šňůru položte přes dvě střední, pravou veďte přes ni, pod středními a ven levou smyčkou. Zopakujte zrcadlově.',
      'Na každom prameni uviažte desať uzlov, na jednu strednú šnúru navlečte korálku a pridajte ďalších päť. | Na každém prameni uvažte deset uzlů, na jednu střední šňůru navlékněte korálek a přidejte dalších pět.',
      'O 20 cm nižšie spojte plochým uzlom vždy dve a dve šnúry susedných prameňov. O ďalších 8 cm to zopakujte. | O 20 cm níž spojte plochým uzlem vždy dvě a dvě šňůry sousedních pramenů. O dalších 8 cm to zopakujte.',
      'Vložte kvetináč, všetky šnúry pod ním zviažte a konce zastrihnite. | Vložte květináč, všechny šňůry pod ním svažte a konce zastřihněte.',
    ],
    tip: 'Konce šnúr oblepte páskou. Nerozpletú sa a korálkou prejdú ľahšie. | Konce šňůr oblepte páskou. Nerozpletou se a korálkem projdou snáz.',
    materials: { macrame: 1, 'wood-beads': 1, scissors: 1 },
    attributes: 'cotton beginners',
  },
  {
    category: 'handwork',
    recipe: 'wide teddy-bear yarn:natural thread:white ribbon:red',
    title: 'Háčkovaný macko Kubko | Háčkovaný medvídek Kubík',
    short:
      'Plyšový macko vysoký asi 25 cm, s rozpisom každého kruhu na vytlačenie. Treba poznať krátky stĺpik. | Plyšový medvídek vysoký asi 25 cm, s rozpisem každého kola k vytištění. Je třeba znát krátký sloupek.',
    steps: [
      'Hlavu začnite šiestimi krátkymi stĺpikmi do magického krúžku. V každom kruhu pridajte šesť, kým ich nebude 36. | Hlavu začněte šesti krátkými sloupky do magického kroužku. V každém kole přidejte šest, dokud jich nebude 36.',
      'Uháčkujte šesť kruhov bez pridávania, potom po šiestich uberajte. Pri dvanástich stĺpikoch hlavu pevne vyplňte dutým vláknom. | Uháčkujte šest kol bez přidávání, potom po šesti ubírejte. Při dvanácti sloupcích hlavu pevně vyplňte dutým vláknem.',
      'Telo háčkujte rovnako do 30 stĺpikov, pridajte osem rovných kruhov a uberte na dvanásť. | Tělo háčkujte stejně do 30 sloupků, přidejte osm rovných kol a uberte na dvanáct.',
      'Podľa rozpisu uháčkujte ruky, nohy, uši a z bielej bavlny ňufák. Ruky vypĺňajte iba do polovice. | Podle rozpisu uháčkujte ruce, nohy, uši a z bílé bavlny čumák. Ruce vyplňujte jen do poloviny.',
      'Diely prišpendlite, skontrolujte súmernosť a prišite dvojitou niťou. Oči a nos vyšite. | Díly přišpendlete, zkontrolujte souměrnost a přišijte dvojitou nití. Oči a nos vyšijte.',
    ],
    tip: 'V plyšovej priadzi očká nevidno, preto si začiatok kruhu vždy označte. | V plyšové přízi nejsou oka vidět, proto si začátek kola vždy označte.',
    materials: { 'plush-yarn': 2, 'cotton-yarn:white': 1, 'safety-pins': 1, needles: 1, lace: 1.5 },
    attributes: 'polyester skilled',
    file: 'bear',
    lock: { mode: 'purchase', product: 'bear-pattern' },
  },
];
