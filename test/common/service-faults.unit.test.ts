import { SERVICE_FAULTS, explainFault } from '../../src/common/service-faults';
import { translator } from '../../src/platform/translations';

test.each(['sk', 'cs'] as const)('every fault of a service has its own words in %s', (language) => {
  const t = translator(language);
  for (const [key, sentence] of Object.entries(SERVICE_FAULTS)) {
    const values = Object.fromEntries(
      [...sentence.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, '7']),
    );
    const told = explainFault(t, `GLS: ${sentence.replace(/\{\w+\}/g, '7')}`);
    expect(told).toBe(`GLS: ${t(`admin-services.${key}`, values)}`);
    expect(told).not.toContain(sentence);
  }
});

test('a stored fault keeps its codes and the service’s own words', () => {
  const t = translator('sk');
  expect(explainFault(t, 'GLS sk feed: HTTP 502 with an unreadable answer')).toBe(
    'GLS, zoznam miest (sk): HTTP 502 s nečitateľnou odpoveďou',
  );
  expect(explainFault(t, 'wrong details of the parcel (its own words: $& PSČ)')).toBe(
    'nesprávne údaje zásielky (pôvodné znenie: $& PSČ)',
  );
});
