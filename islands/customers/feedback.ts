import type { CallFailure } from '../core/api';
import { showToast } from '../core/toasts';

export function showError(text: string): void {
  showToast(text, { tone: 'danger' });
}

/** The server's reason, or the fallback where the server failed or could not be reached. */
export function showRefusal(failure: CallFailure, fallback: string): void {
  const isExplained = failure.status >= 400 && failure.status < 500;
  showError(isExplained ? (failure.refusal.errors[0] ?? failure.message) : fallback);
}
