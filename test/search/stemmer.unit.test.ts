import { fold } from '../../src/common/text';
import { stemsOf } from '../../src/shop/search/stemmer';

function shareStem(first, second, language = 'sk') {
  const stems = stemsOf(fold(first), language);
  return stemsOf(fold(second), language).some((stem) => stems.includes(stem));
}

test.each([
  ['sk', 'stuha stuhy stuhe stuhou stúh stuhám stuhách stuhami'],
  ['sk', 'ružový ružová ružové ružoví ružovej ružového ružovému ružových ružovými'],
  ['sk', 'korálok korálka korálky korálkov korálkami korálkoch'],
  ['sk', 'veniec vence vencom'],
  ['sk', 'ihla ihly ihiel'],
  ['sk', 'farba farby farieb'],
  ['sk', 'darček darčeky darčekov'],
  ['sk', 'srdiečko srdiečka srdiečok'],
  ['sk', 'hrnček hrnčeky'],
  ['sk', 'dekorácia dekorácie dekorácií dekoráciám dekoráciách'],
  ['sk', 'strom stromy stromov'],
  ['sk', 'orech orechy orechov'],
  ['sk', 'sprej spreje'],
  ['sk', 'kvet kvety kvetmi'],
  ['cs', 'dárek dárky dárků dárkem'],
  ['cs', 'svíčka svíčky svíček svíčkách'],
  ['cs', 'barva barvy barev'],
  ['cs', 'vánoční vánočního vánočních vánočními'],
  ['en', 'candle candles'],
  ['en', 'party parties'],
  ['de', 'Kerze Kerzen'],
])('in %s, "%s" are forms of one word', (language, text) => {
  const forms = text.split(' ');
  const strangers = forms.flatMap((first) =>
    forms.filter((second) => !shareStem(first, second, language)).map((second) => [first, second]),
  );
  expect(strangers).toEqual([]);
});

test.each([
  ['ruža', 'ružová'],
  ['plot', 'pleť'],
  ['strom', 'strach'],
  ['biela', 'bola'],
  ['papier', 'paprika'],
])('"%s" is not "%s"', (first, second) => {
  expect(shareStem(first, second)).toBe(false);
});
