/** Timings and limits that no test can wait for or see, read from the source that uses them. */
import { readFileSync } from 'node:fs';
import { MEDIUM_LIFE, SIGNED_UP_LIFE, usualLife } from '../../src/common/toast-lives';

const CONSTANTS = {
  'islands/core/scroll-to-hash.ts': { SCROLL_DELAY: 800 },
  'islands/cart/header-cart.ts': { ANIMATION_MS: 1000 },
  'islands/cart/OrderForm.island.tsx': { SHAKE_MS: 1000 },
  'islands/sign-in/SignUpForm.island.tsx': { REDIRECT_AFTER: 1500 },
  'islands/sign-in/Cleanup.island.tsx': { REDIRECT_AFTER: 3000 },
  'islands/loyalty/Rewards.island.tsx': { REDIRECT_DELAY: 2000 },
  'islands/shipping/use-branches.ts': { DEBOUNCE_MS: 300 },
  'islands/shipping/MapPanel.tsx': { HINT_MS: 1400 },
  'islands/shipping/BranchPanels.tsx': { MOST_THUMBNAILS: 3 },
  'islands/shipping/leaflet-map.ts': {
    CLUSTER_DISTANCE: 50,
    CLUSTER_THRESHOLD: 14,
    ZOOM: '{ least: 10, first: 12, found: 15, selected: 17, most: 18 }',
  },
  'islands/sellers/open-pdf.ts': { SCALE: 1.5 },
  'islands/catalog/video/follow-position.ts': { POLL_MS: 1000 },
  'views/reviews/ReadMore.tsx': { READ_MORE_LENGTH: 200 },
  'views/sellers/Payouts.tsx': { PAGE_SIZES: '[10, 20, 50] as const' },
  'src/shop/content/overlays.ts': { POPOVER_HIDE_DELAY: 3000 },
};

const rows = Object.entries(CONSTANTS).flatMap(([file, values]) =>
  Object.entries(values).map(([name, value]) => [name, file, String(value)]),
);

test.each(rows)('%s in %s is %s, and is used', (name, file, value) => {
  const source = readFileSync(file, 'utf8');
  expect(new RegExp(`const ${name} = (.+);`).exec(source)?.[1]).toBe(value);
  expect(source.match(new RegExp(`\\b${name}\\b`, 'g')).length).toBeGreaterThan(1);
});

test('a toast lasts two seconds, an error three and a half, and advice five', () => {
  const lives = [undefined, 'success', 'warning', 'danger', 'info'].map(usualLife);
  expect(lives).toEqual([2000, 2000, 3500, 3500, 5000]);
  expect([SIGNED_UP_LIFE, MEDIUM_LIFE]).toEqual([2500, 3000]);
});
