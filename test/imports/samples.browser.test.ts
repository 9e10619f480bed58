import { describeInBrowser, useBrowserShop } from '../support/browser';
import { jarmok } from '../support/command';
import { describeWithSamples, samplePath } from '../support/samples';
import { buyInBrowser } from '../support/shopping';

describeWithSamples("other shops' Heureka feeds", () => {
  describeInBrowser('in a browser', () => {
    const { shop, newPage } = useBrowserShop();

    beforeAll(async () => {
      for (const feed of ['sk-perfumes', 'sk-medical']) {
        const { code } = await jarmok(shop.variables, [
          'import',
          samplePath(`heureka/${feed}.xml`),
          '--no-images',
        ]);
        expect(code).toBe(0);
      }
    });

    test.each([
      ['el paso', /El Paso/i, true],
      ['el paso', /El Paso/i, false],
      ['littmann', /Littmann Classic III.*\d{4}/, true],
      ['littmann', /Littmann Classic III.*\d{4}/, false],
    ])(
      '"%s" is found, bought and tracked as %s (scripts: %s)',
      async (query, name, javaScriptEnabled) => {
        expect(await buyInBrowser(await newPage({ javaScriptEnabled }), query)).toMatch(name);
      },
    );
  });
});
