export const GIFTS = [
  {
    recipe: 'balloon',
    amount_min: 2000,
    worth: 120,
    names: { sk: 'Balónik pre radosť', cs: 'Balonek pro radost' },
  },
  {
    recipe: 'sewing-needle',
    amount_min: 2000,
    worth: 190,
    names: { sk: 'Sada ihiel', cs: 'Sada jehel' },
  },
  {
    recipe: 'ribbon',
    amount_min: 3500,
    worth: 290,
    names: { sk: 'Saténová mašľa', cs: 'Saténová mašle' },
  },
  {
    recipe: 'scissors',
    amount_min: 6000,
    worth: 590,
    names: { sk: 'Nožničky na nite', cs: 'Nůžky na nitě' },
  },
  {
    recipe: 'teddy-bear',
    amount_min: 10_000,
    worth: 990,
    names: { sk: 'Háčkovaný macko', cs: 'Háčkovaný medvídek' },
  },
];

export const VOUCHER_GIFT = {
  recipe: 'sparkles',
  worth: 150,
  names: { sk: 'Trblietavé nálepky', cs: 'Třpytivé samolepky' },
};

export const SERVICES = [
  {
    group_key: 'balenie',
    price: 150,
    names: { sk: 'Darčekový papier so stuhou', cs: 'Dárkový papír se stuhou' },
  },
  { group_key: 'balenie', price: 350, names: { sk: 'Darčeková škatuľa', cs: 'Dárková krabice' } },
  {
    group_key: 'venovanie',
    price: 100,
    names: { sk: 'Kartička s venovaním z poznámky', cs: 'Kartička s věnováním z poznámky' },
  },
];
