import { sourceOfHost, sourceOfQuery, splitCampaign } from '../../src/common/campaigns';

const wordsOf = (source) => source && Object.values(source);

test.each([
  ['utm_source=Letak&utm_medium=Print&utm_campaign=Jar+2027', ['letak', 'print', 'jar 2027']],
  ['utm_source=partner&gclid=1', ['partner', '', '']],
  ['gclid=1&utm_campaign=jar', ['google', 'cpc', 'jar']],
  ['fbclid=1', ['facebook', 'social', '']],
  ['utm_source=a%00%0Ab', ['a b', '', '']],
  [`utm_source=${'a'.repeat(99)}😀`, ['a'.repeat(99), '', '']],
  ['utm_source=+&q=vlna', undefined],
])('the query %s names the source %j', (query, expected) => {
  expect(wordsOf(sourceOfQuery(new URLSearchParams(query)))).toEqual(expected);
});

test.each([
  ['www.google.co.uk', ['google', 'organic', '']],
  ['search.seznam.cz', ['seznam', 'organic', '']],
  ['l.facebook.com', ['facebook.com', 'referral', '']],
  ['mail.google.com', ['mail.google.com', 'referral', '']],
])('a link from %s names the source %j', (host, expected) => {
  expect(wordsOf(sourceOfHost(host))).toEqual(expected);
});

test('an address loses its campaign and keeps the rest', () => {
  expect(splitCampaign('/hladaj?utm_source=a&q=utm_x&gclid')).toEqual({
    address: '/hladaj?q=utm_x',
    campaign: ['utm_source=a', 'gclid'],
  });
});
