import type { Wording } from './languages';

/** Each section is a heading and a paragraph. */
export const PAGES: { title: Wording; sections: [Wording, Wording][] }[] = [
  {
    title: 'O nás | O nás | About us',
    sections: [
      [
        'Ako sme začali | Jak jsme začali | How we began',
        'Klbôčko vzniklo pri stánku na štiavnickom jarmoku, z troch košov vlny a jednej termosky čaju. Dnes posielame materiál na tvorenie a oslavy po celom Slovensku a Česku. | Klbôčko vzniklo u stánku na štiavnickém jarmarku, ze tří košů vlny a jedné termosky čaje. Dnes posíláme materiál na tvoření a oslavy po celém Česku a Slovensku. | Klbôčko began as a stall at a town fair, with three baskets of wool and a flask of tea. Today we send craft and party supplies all over Slovakia and Czechia.',
      ],
      [
        'Napíšte nám | Napište nám | Write to us',
        'S výberom radi poradíme na adrese {shop.email}. | S výběrem rádi poradíme na adrese {shop.email}. | We are glad to help you choose: {shop.email}.',
      ],
      [
        'Toto je ukážka | Toto je ukázka | This is a demo',
        'Obchod, jeho tovar, výrobcovia aj recenzie sú vymyslené. Nič sa tu v skutočnosti nepredáva. | Obchod, jeho zboží, výrobci i recenze jsou vymyšlené. Nic se tu ve skutečnosti neprodává. | The shop, its goods, makers and reviews are made up. Nothing is really sold here.',
      ],
    ],
  },
  {
    title: 'Doprava a platba | Doprava a platba | Delivery and payment',
    sections: [
      [
        'Kedy balík odíde | Kdy balík odejde | When a parcel leaves',
        'Tovar, ktorý je skladom, balíme v pracovné dni. Pri výrobkoch na objednávku uvádzame počet dní a celý balík počká na položku s najdlhšou lehotou. | Zboží, které je skladem, balíme v pracovní dny. U výrobků na objednávku uvádíme počet dní a celý balík počká na položku s nejdelší lhůtou. | We pack goods in stock on working days. Goods made to order show their number of days, and the parcel waits for the slowest item.',
      ],
      [
        'Kam doručujeme | Kam doručujeme | Where we deliver',
        'Na Slovensko a do Česka. Dostupných dopravcov a presnú cenu uvidíte v košíku ešte pred objednaním. | Do Česka a na Slovensko. Dostupné dopravce a přesnou cenu uvidíte v košíku ještě před objednáním. | To Slovakia and Czechia. The cart shows the carriers and the exact price before you order.',
      ],
      [
        'Ako zaplatíte | Jak zaplatíte | How you pay',
        'Spôsob platby si vyberiete spolu s dopravou. Súbory na stiahnutie sprístupníme hneď po zaplatení. | Způsob platby si vyberete spolu s dopravou. Soubory ke stažení zpřístupníme hned po zaplacení. | You choose the payment together with the delivery. Downloads open as soon as they are paid for.',
      ],
    ],
  },
];
