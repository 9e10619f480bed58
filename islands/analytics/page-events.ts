import type { AnalyticsEvent } from '../../src/common/analytics';
import { pushCommerceEvent } from '../core/data-layer';

/** Back shows the stored page again, and with it a purchase that has been counted. */
function isRevisit(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'back_forward';
}

function pushCarriedEvents(): void {
  for (const script of document.querySelectorAll('script[data-event]')) {
    const carried = JSON.parse(script.textContent) as AnalyticsEvent;
    script.remove();
    if (carried.event !== 'purchase' || !isRevisit()) pushCommerceEvent(carried);
  }
}

export function startAnalytics(): void {
  pushCarriedEvents();
  document.addEventListener('wake-islands', pushCarriedEvents);
  const banner = document.getElementById('consent');
  if (banner) void import('./consent').then(({ startConsent }) => startConsent(banner));
}
