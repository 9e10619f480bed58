/** All made up, like their addresses. */
export const MAKERS = {
  pr: {
    name: 'Pradiareň Ovečka',
    contact: 'Valaská 4, 031 01 Liptovský Mikuláš, info@ovecka.example',
  },
  na: { name: 'Náprstek a syn', contact: 'Jehlářská 18, 602 00 Brno, info@naprstek.example' },
  ko: { name: 'Konfetka', contact: 'Veselá 7, 917 01 Trnava, info@konfetka.example' },
  pa: { name: 'Ateliér Paletka', contact: 'Maliarska 21, 040 01 Košice, info@paletka.example' },
  cu: { name: 'Cukrárka Anka', contact: 'Medová 3, 949 01 Nitra, info@anka.example' },
  kl: {
    name: 'Dielňa Klbôčko',
    contact: 'Jarmočná 12, 969 01 Banská Štiavnica, ahoj@klbocko.example',
  },
};

export const SAFETY_NOTES = {
  small:
    'Obsahuje malé časti. Nevhodné pre deti do 3 rokov, hrozí udusenie. | Obsahuje malé části. Nevhodné pro děti do 3 let, hrozí udušení.',
  sharp:
    'Ostrý predmet. Uchovávajte mimo dosahu detí. | Ostrý předmět. Uchovávejte mimo dosah dětí.',
  balloon:
    'Deti do 8 rokov sa môžu nenafúknutým alebo prasknutým balónom udusiť. Používajte pod dohľadom dospelých. | Děti do 8 let se mohou nenafouknutým nebo prasklým balonkem udusit. Používejte pod dohledem dospělých.',
  fire: 'Nenechávajte horieť bez dozoru ani v blízkosti horľavých predmetov. Chráňte pred deťmi. | Nenechávejte hořet bez dozoru ani v blízkosti hořlavých předmětů. Chraňte před dětmi.',
  food: 'Môže obsahovať stopy mlieka, vajec, sóje a orechov. Skladujte v suchu do 25 °C. | Může obsahovat stopy mléka, vajec, sóji a ořechů. Skladujte v suchu do 25 °C.',
};
