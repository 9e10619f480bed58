import { camt, csv, fio } from '../bank/files';
import { feed, feedItem } from '../imports/files';
import { POST_LIST, glsPoint, packetaPoint } from '../shipping/feeds';

const PAYMENTS = [
  { amount: 1290, symbol: 26000001, id: 71, payer: 'Eva Malá' },
  { amount: -450, symbol: 12, id: 72 },
];

/** Every price here is above zero. */
export const CATALOGUES = {
  'a table of products': `code;name;price;vat;stock;category;parent_code;weight;price_czk;tags;param:Farba;visible
A1;Stuha;4,90;23;5;Stuhy > Saténové;;1,25;125;svadba|dar;;1
A2;Stuha modrá;5.20 €;23;2 ks;;A1;250 g;129,-;;modrá;áno`,
  'a Heureka feed': feed(
    feedItem('H1', 'Niť', '1,20', '<URL>https://old.test/nit</URL><VAT>23%</VAT>'),
    feedItem(
      'H2',
      'Ihla',
      '2.50',
      `<ITEMGROUP_ID>G</ITEMGROUP_ID><CATEGORYTEXT>Šitie | Ihly</CATEGORYTEXT>
      <DELIVERY_DATE>3</DELIVERY_DATE><PARAM><PARAM_NAME>Dĺžka</PARAM_NAME><VAL>5 cm</VAL></PARAM>`,
    ),
  ),
  'a Google feed': `<rss xmlns:g="http://base.google.com/ns/1.0"><channel><item><g:id>G1</g:id>
<title>Mydlo</title><link>https://old.test/mydlo</link><g:price>3.50 EUR</g:price><g:size>M</g:size>
<g:item_group_id>MY</g:item_group_id><g:shipping_weight>0.2 kg</g:shipping_weight></item></channel></rss>`,
  'Shoptet XML': `<SHOP><SHOPITEM id="5"><NAME>Košík</NAME><VARIANTS>
<VARIANT><CODE>K1</CODE><PRICE>10</PRICE><VAT>23</VAT><CURRENCY>EUR</CURRENCY><STOCK><AMOUNT>3</AMOUNT></STOCK></VARIANT>
<VARIANT><CODE>K2</CODE><PRICE_VAT>15</PRICE_VAT><WEIGHT>1.5</WEIGHT></VARIANT>
</VARIANTS></SHOPITEM></SHOP>`,
  'a Shoptet table': `code;pairCode;name;price;includingVat;percentVat;currency;stock;defaultCategory;variant:Veľkosť
S1;7;Čiapka;12,30;1;23;EUR;2;Móda > Zima;S
S2;7;Čiapka;10;ne;23;EUR;4;Móda > Zima;M`,
  'a WooCommerce table': `ID,Type,SKU,Name,Published,Weight (kg),Regular price,Categories,Parent,Grouped products,Attribute 1 name,Attribute 1 value(s)
1,variable,MUG,Mug,1,,,Home > Cups,,,Colour,"Red, Blue"
2,variation,,Mug red,1,0.4,8.5,,id:1,,Colour,Red
3,simple,FORK,Fork,1,,1.2,,,,,
4,grouped,DUO,Duo,1,,,,,"id:2, FORK",,`,
  'a Shopify table': `Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Grams,Variant Inventory Qty
ring,Ring,Metal,Gold,R1,30.5,12,2
ring,,,Silver,R2,20,11,1`,
};

export const OTHER_IMPORTS = {
  vouchers: `code;type;value;amount_from;date_to;max_uses
JAR;1;5,00;20;31.12.2026;10
LETO;2;15 %;;2026-08-31;`,
  customers: `email;meno;priezvisko;ulica;mesto;PSČ;krajina;telefón;IČO;IČ DPH;body
eva@old.test;Eva;Malá;Lipová 2;Trnava;917 01;SK;0903 123 456;;;15
jan@old.test;Jan;Nový;Krátká 1;Brno;60200;Česko;+420 603 123 456;27082440;CZ27082440;`,
  redirects: `from;to
/stara-stranka;/podmienky
https://old.test/index.php?id=4;/stara-stranka
/cs/akce.html;/cs/recenzie`,
  "Packeta's points": JSON.stringify([packetaPoint(1)]),
  "GLS's points": JSON.stringify({ items: [glsPoint(2)] }),
  'post offices': POST_LIST,
  'a camt statement': camt(PAYMENTS),
  "Fio's statement": fio(PAYMENTS),
  "a bank's table": csv(PAYMENTS),
};

export const PAYOUT_LISTS = {
  'with a header': 'Číslo objednávky;Číslo zásielky;Dobierka\n26000001;Z123;12,90\n26000002;Z124;5',
  'of plain lines': '26000001 12,90\nZ 123 4567 890;1 299,00\n26000003',
};
