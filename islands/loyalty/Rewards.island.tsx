import type { MouseEvent, ReactElement, ReactNode, SubmitEvent } from 'react';
import { MEDIUM_LIFE } from '../../src/common/toast-lives';
import { useLocale } from '../../src/ui/locale';
import type { ClaimJson } from '../../src/web/loyalty/answers';
import { CallFailure, call } from '../core/api';
import { island } from '../core/island';
import { showToast } from '../core/toasts';

const REDIRECT_DELAY = 2000;

/** A new hash alone would not fetch the page again. */
function load(url: string): void {
  const { href, pathname, search, hash } = new URL(url, location.href);
  if (pathname + search !== location.pathname + location.search) return location.assign(href);
  if (!hash) return location.reload();
  // A reload never scrolls to the hash. Coming from another address does.
  history.replaceState(null, '', `${pathname}?claimed`);
  location.replace(href);
}

/** Enhances every `data-claim` form and every `data-copy` button inside it. */
function Rewards({ children }: { children: ReactNode }): ReactElement {
  const { t } = useLocale();

  async function claim(form: HTMLFormElement): Promise<void> {
    const { claim: id, kind } = form.dataset;
    try {
      const answer = await call<ClaimJson>(`/api/consumer/point/${id}/buy`, new FormData(form));
      for (const button of form.querySelectorAll('button')) button.disabled = true;
      const delay = kind === 'points' ? MEDIUM_LIFE : REDIRECT_DELAY;
      showToast(answer.message, { title: t('loyalty.claim.title'), life: delay });
      setTimeout(() => load(answer.url), delay);
    } catch (error) {
      if (!(error instanceof CallFailure)) throw error;
      showToast(error.message, { tone: 'danger', life: MEDIUM_LIFE });
    } finally {
      form.querySelector<HTMLElement>(':popover-open')?.hidePopover();
    }
  }

  function onSubmit(event: SubmitEvent): void {
    const form = event.target as HTMLFormElement;
    if (!form.dataset.claim) return;
    event.preventDefault();
    const button = event.nativeEvent.submitter ?? form;
    if (button.ariaBusy) return;
    button.ariaBusy = 'true';
    void claim(form).finally(() => (button.ariaBusy = null));
  }

  async function copy({ target }: MouseEvent): Promise<void> {
    const text = (target as Element).closest('[data-copy]')?.previousElementSibling;
    if (!text) return;
    try {
      await navigator.clipboard.writeText(text.textContent);
      showToast(t('loyalty.copy.done'));
    } catch {
      getSelection()?.selectAllChildren(text);
      showToast(t('loyalty.copy.failed'), { tone: 'warning' });
    }
  }

  return (
    <div className="contents" onSubmit={onSubmit} onClick={(event) => void copy(event)}>
      {children}
    </div>
  );
}

export default island(Rewards, {
  name: 'loyalty/Rewards',
  texts: ['loyalty.claim.title', 'loyalty.copy.done', 'loyalty.copy.failed'],
});
