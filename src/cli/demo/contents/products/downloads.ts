import { shelf } from '../product';

export const DOWNLOADS = shelf(
  { category: 'books', maker: 'kl', grams: 0, keywords: 'pdf, na stiahnutie' },
  [
    [
      'bear-pattern',
      3.9,
      'pair page-facing-up teddy-bear',
      'Návod Háčkovaný macko Kubko (PDF) | Návod Háčkovaný medvídek Kubík (PDF)',
      'Rozpis všetkých dielov na vytlačenie. Po zaplatení sa vám odomkne aj celý postup v návodoch. | Rozpis všech dílů k vytištění. Po zaplacení se vám odemkne i celý postup v návodech.',
      { attributes: 'skilled', file: 'bear', alsoIn: ['knitting-kits'] },
    ],
    [
      'tin-table',
      1.5,
      'pair page-facing-up shortcake',
      'Prepočty tortových foriem (PDF) | Přepočty dortových forem (PDF)',
      'Ťahák na chladničku: koľko cesta treba do ktorej formy a koľko porcií z nej bude. | Tahák na lednici: kolik těsta patří do které formy a kolik z ní bude porcí.',
      { attributes: 'beginners', file: 'tins', alsoIn: ['tins'] },
    ],
  ],
);
