import type { AnalyticsEvent } from '../../src/common/analytics';
import { pushCommerceEvent } from '../core/data-layer';

function pushCarriedEvents(): void {
  for (const script of document.querySelectorAll('script[data-event]')) {
    const carried = JSON.parse(script.textContent) as AnalyticsEvent;
    script.remove();
    pushCommerceEvent(carried);
  }
}

export function startAnalytics(): void {
  pushCarriedEvents();
  document.addEventListener('wake-islands', pushCarriedEvents);
}
