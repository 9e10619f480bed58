/** Notices a page that was made before it is shown. Most are not, so the cure loads apart. */
export function watchEarlierPages(): void {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const recheck = (isBack: boolean): void =>
    void import('./recheck').then((module) => module.default(isBack));
  if (entry?.type === 'back_forward') recheck(true);
  else if (entry?.serverTiming?.length) recheck(false);
  addEventListener('pageshow', ({ persisted }) => persisted && recheck(true));
}
