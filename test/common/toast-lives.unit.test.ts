import { MEDIUM_LIFE, SIGNED_UP_LIFE, usualLife } from '../../src/common/toast-lives';

test('a toast lasts two seconds, an error three and a half, and advice five', () => {
  const lives = [undefined, 'success', 'warning', 'danger', 'info'].map(usualLife);
  expect(lives).toEqual([2000, 2000, 3500, 3500, 5000]);
  expect([SIGNED_UP_LIFE, MEDIUM_LIFE]).toEqual([2500, 3000]);
});
