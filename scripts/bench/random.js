/** Returns `pick(list)`, which makes the same choices on every run with the same seed. */
export function seededPicker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

export function range(length) {
  return Array.from({ length }, (_, index) => index);
}
