/** Returns `pick(list)`, which makes the same choices on every run with the same seed. */
export function seededPicker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

const SHARES = range(100_000).map((step) => step / 100_000);

/** Picks as shoppers do, by Zipf's law: the tenth most popular comes a tenth as often as the first. */
export function unevenly(pick) {
  return (list) => list[Math.floor((list.length + 1) ** pick(SHARES)) - 1];
}

export function range(length) {
  return Array.from({ length }, (_, index) => index);
}
