import fc from 'fast-check';
import iconv from 'iconv-lite';
import { BadValue } from '../../src/formats/faults';
import { openBuffer } from '../../src/formats/source';
import {
  bySynonyms,
  escapeListValue,
  openTable,
  parseAmount,
  parseCount,
  parseDay,
  parseGrams,
  parseNumber,
  splitList,
  writeCsvRows,
} from '../../src/formats/tables';
import { readXmlRecords } from '../../src/formats/xml';
import { isPublicAddress } from '../../src/providers/public-web';
import { refusalOf } from './files';

const QUICK = { seed: 1, numRuns: 300 };

describe('numbers and dates', () => {
  test.each([
    ['4,90', 4.9],
    ['4.90 €', 4.9],
    ['EUR 4.9', 4.9],
    ['1 299,00', 1299],
    ['1\u00a0299', 1299],
    ['1.299,00', 1299],
    ['1,299.00', 1299],
    ['129,-', 129],
    ['0,125', 0.125],
  ])('the price %s is %d', (text, price) => {
    expect(parseAmount(text, 'EUR')).toBe(price);
  });

  test.each(['1.299', '1,299', '4,9,0', '12 34', 'dohodou', '€', '1e3', '0x10', '99 Kč', '4-5'])(
    'the price %s is refused',
    (text) => expect(() => parseAmount(text, 'EUR')).toThrow(BadValue),
  );

  test('any amount written in any of the usual ways reads back to the cent', () => {
    const locale = fc.constantFrom('sk', 'cs', 'en', 'de', 'de-CH', 'ro', 'hu');
    const cents = fc.integer({ min: -1e11, max: 1e11 });
    const property = fc.property(cents, locale, fc.boolean(), (amount, language, useGrouping) => {
      const text = (amount / 100).toLocaleString(language, {
        useGrouping,
        minimumFractionDigits: 2,
      });
      expect(parseNumber(text)).toBe(amount / 100);
    });
    fc.assert(property, QUICK);
  });

  test('any text is refused, or read without losing or adding a digit', () => {
    const significant = (text) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '');
    const texts = fc.string({ unit: fc.constantFrom(...'0159., -e'), maxLength: 9 });
    const property = fc.property(texts, (text) => {
      let value;
      try {
        value = parseNumber(text);
      } catch (error) {
        return error instanceof BadValue;
      }
      return significant(value.toExponential().split('e')[0]) === significant(text);
    });
    fc.assert(property, { ...QUICK, numRuns: 3000 });
  });

  test('weights are kilograms unless they say grams, and counts are whole', () => {
    expect(['1.250', '0,05 kg', '50 g'].map(parseGrams)).toEqual([1250, 50, 50]);
    expect(['12 ks', '3,00'].map(parseCount)).toEqual([12, 3]);
    expect(() => parseCount('2,5')).toThrow('whole');
  });

  test('a date is read only when it can mean one day', () => {
    const spellings = ['2026-03-13', '13.3.2026', '13. 03. 2026 10:15', '13/03/2026', '3/13/2026'];
    expect(new Set(spellings.map(parseDay))).toEqual(new Set(['2026-03-13']));
    expect(() => parseDay('01/02/2026')).toThrow('ambiguousDate');
    expect(() => parseDay('30.2.2026')).toThrow('date');
  });
});

describe('tables', () => {
  async function read(content) {
    const source = await openBuffer(Buffer.from(content));
    const table = openTable(source, bySynonyms({ code: ['kód'], name: ['názov'] }));
    const rows = [];
    const findings = { warn() {}, refuse: (fault) => rows.push(fault.cause.key) };
    for await (const record of table.records(findings)) {
      rows.push([record.row, record.text('code'), record.text('name')]);
    }
    return rows;
  }

  test.each(['utf8', 'utf16', 'utf16le', 'utf16be', 'windows-1250'])(
    'a table in %s is read below its title, with any separator',
    async (encoding) => {
      for (const separator of [',', ';', '\t']) {
        const text = 'Cenník\r\n\r\n KÓD |Nazov\r\n|\r\n 007 | "Ľan, šedý" \r\n|Niť';
        const content = iconv.encode(text.replaceAll('|', separator), encoding);
        expect(await read(content)).toEqual([
          [5, '007', 'Ľan, šedý'],
          [6, '', 'Niť'],
        ]);
      }
    },
  );

  test('a row with more cells than the header is refused, not shifted', async () => {
    expect(await read('code,name\nA,Vlna, biela')).toEqual(['admin-imports.row.extraCells']);
  });

  test('an unclosed quote or a column given twice is named', async () => {
    expect(await refusalOf(read('code,name\nA,b\nB,"c\nC,d'))).toMatch(/^Row 3 has a quote/);
    expect(await refusalOf(read('code,name,Kód\nA,b,c'))).toMatch(/"code" and "Kód"/);
  });

  test('a written cell never starts a formula, and reads back as it was', async () => {
    expect(writeCsvRows([['=1+1', '@a', '-b', ' +c', -5]])).toBe("'=1+1,'@a,'-b,' +c,-5\r\n");
    const texts = fc.string({ unit: fc.constantFrom(...'=+-@\'",;\t\nač '), maxLength: 6 });
    const property = fc.asyncProperty(texts, async (text) => {
      const file = writeCsvRows([
        ['code', 'name'],
        ['A', text.trim()],
      ]);
      expect(await read(file)).toEqual([[2, 'A', text.trim()]]);
    });
    await fc.assert(property, QUICK);
  });

  test('a value in a list may hold the separator', () => {
    const values = ['a|b', 'c, d', 'e\\'];
    const cell = values.map((value) => escapeListValue(value, ',|')).join(', ');
    expect(splitList(cell, ',|')).toEqual(values);
  });
});

describe('XML', () => {
  async function read(content) {
    const texts = [];
    const source = await openBuffer(Buffer.from(content));
    for await (const record of readXmlRecords(source, 'b')) texts.push(record.text);
    return texts;
  }

  test('a declared encoding, CDATA and an empty first line are read', async () => {
    const xml = '\n<?xml version="1.0" encoding="iso-8859-2"?><a><b>š<![CDATA[<ť>]]></b></a>';
    expect(await read(iconv.encode(xml, 'iso-8859-2'))).toEqual(['š<ť>']);
  });

  test.each([
    ['entities', '<!DOCTYPE a [<!ENTITY x "y">]><a><b>&x;</b></a>', /declares entities/],
    ['an outside entity', '<!DOCTYPE a [<!ENTITY x SYSTEM "x.txt">]><a>&x;</a>', /entities/],
    ['an entity from a DTD', '<!DOCTYPE a SYSTEM "a.dtd"><a><b>&x;</b></a>', /undefined entity/],
    ['deep nesting', '<a>'.repeat(40), /more than 32 levels/],
    ['a cut-off end', '<a>\n<b>x</b>\n<b>', /broken at line 3/],
    ['an endless record', `<a><b>${'x'.repeat(5_200_000)}</b></a>`, /too long/],
  ])('a file with %s is refused', async (_name, xml, message) => {
    expect(await refusalOf(read(xml))).toMatch(message);
  });
});

test('only public addresses count as places to fetch a picture from', () => {
  const inner = [
    ...['127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'],
    ...['0.0.0.0', '224.0.0.1', '::1', '::', 'fd00::1', 'fe80::1', '::ffff:10.0.0.1', '::a00:1'],
    ...['64:ff9b::a00:1', '2002:a00:1::', 'nonsense'],
  ];
  expect(inner.filter(isPublicAddress)).toEqual([]);
  expect(['93.184.216.34', '2a00:1450::1'].map(isPublicAddress)).toEqual([true, true]);
});
