import {
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
  type SyntheticEvent,
  useRef,
  useState,
} from 'react';
import type { CartJson } from '../../src/common/cart-json';
import { Button } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { useLocale } from '../../src/ui/locale';
import { fetchFragment, showFailure } from '../core/api';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { replaceContent, slideGifts } from './cart-page';
import { cartOf, changeCart } from './change-cart';

const TYPING_PAUSE_MS = 350;
const REMOVAL_DIALOG = 'remove-line';

type Answer = CartJson | { cart: CartJson; code?: number; message?: string };

interface Line {
  id: string;
  name: string;
}

function lineOf(form: HTMLFormElement): Line {
  return { id: String(new FormData(form).get('id')), name: form.dataset.name ?? '' };
}

/** Sends the forms of steps 1 and 2 to their calls, then swaps in the page as the server has it. */
function CartEditor({ page, children }: { page: string; children: ReactNode }): ReactElement {
  const { t, href } = useLocale();
  const [pending, setPending] = useState(0);
  const updating = pending > 0;
  const root = useRef<HTMLDivElement>(null);
  const typing = useRef(new Map<string, ReturnType<typeof setTimeout>>());
  const edits = useRef(0);
  const [asked, setAsked] = useState<Line>();

  async function refresh(edit: number, messages: string[]): Promise<void> {
    const html = await fetchFragment(href(page));
    const slot = root.current?.querySelector('[data-slot]');
    // A whole document means that the cart now belongs on another step.
    if (html.startsWith('<!DOCTYPE')) location.reload();
    else if (slot && edit === edits.current && typing.current.size === 0)
      replaceContent(slot, html);
    for (const message of messages) {
      if (!slot?.textContent.includes(message)) showToast(message, { tone: 'warning' });
    }
  }

  async function send(path: string, body: object): Promise<void> {
    const edit = (edits.current += 1);
    setPending((count) => count + 1);
    const answer = await changeCart<Answer>(path, body).catch(showFailure);
    setPending((count) => count - 1);
    if (answer && 'message' in answer && answer.message) {
      const isRefused = answer.code !== 1 && body instanceof FormData && body.get('code') !== '';
      showToast(answer.message, { tone: isRefused ? 'danger' : 'success' });
    }
    await refresh(edit, answer ? cartOf(answer).messages : []).catch(showFailure);
  }

  function sendQuantity(form: HTMLFormElement): void {
    const line = lineOf(form);
    const quantity = Number(new FormData(form).get('quantity'));
    clearTimeout(typing.current.get(line.id));
    typing.current.delete(line.id);
    if (Number.isInteger(quantity) && quantity > 0) {
      void send('/api/cart/update', { id: line.id, quantity });
      return;
    }
    setAsked(line);
    document.getElementById(REMOVAL_DIALOG)?.showPopover();
  }

  function onInput(event: SyntheticEvent): void {
    const { form, name, value } = event.target as HTMLInputElement;
    if (form?.dataset.choices && name) void send(form.dataset.choices, { [name]: value });
    if (!form?.dataset.name) return;
    const { id } = lineOf(form);
    clearTimeout(typing.current.get(id));
    // An emptied field is usually about to be typed into, so it is given longer.
    const pause = value === '' ? 6 * TYPING_PAUSE_MS : TYPING_PAUSE_MS;
    typing.current.set(
      id,
      setTimeout(() => sendQuantity(form), pause),
    );
  }

  function onSubmit(event: SubmitEvent): void {
    const form = event.target as HTMLFormElement;
    if (!form.dataset.call) return;
    event.preventDefault();
    if (form.dataset.name) return sendQuantity(form);
    const button = event.nativeEvent.submitter ?? form;
    button.ariaBusy = 'true';
    void send(form.dataset.call, new FormData(form)).finally(() => (button.ariaBusy = null));
  }

  /** Going on to the next step waits for a quantity that has not been sent yet. */
  function onClick(event: SyntheticEvent): void {
    const target = event.target as Element;
    const slide = target.closest<HTMLElement>('[data-slide]')?.dataset.slide;
    if (slide) slideGifts(Number(slide));
    const link = target.closest<HTMLAnchorElement>('a#continue');
    if (!link || (typing.current.size === 0 && !updating)) return;
    event.preventDefault();
    for (const id of typing.current.keys())
      sendQuantity(document.getElementById(`line-${id}`) as HTMLFormElement);
    if (document.querySelector(':popover-open')) return;
    void changeCart('/api/cart').then(() => location.assign(link.href), showFailure);
  }

  function answerRemoval(quantity: 0 | 1): void {
    if (asked) void send('/api/cart/update', { id: asked.id, quantity });
    setAsked(undefined);
  }

  return (
    <div
      ref={root}
      className="stack"
      data-updating={updating || undefined}
      onInput={onInput}
      onSubmit={onSubmit}
      onClick={onClick}
    >
      {children}
      <Dialog
        id={REMOVAL_DIALOG}
        title={t('cart.remove.title')}
        onToggle={(event) => event.newState === 'closed' && answerRemoval(1)}
      >
        <div className="stack">
          <p>{t('cart.remove.question', { name: asked?.name ?? '' })}</p>
          <div className="row">
            <Button
              type="button"
              look="primary"
              popoverTarget={REMOVAL_DIALOG}
              onClick={() => answerRemoval(0)}
            >
              {t('ui.yes')}
            </Button>
            <Button
              type="button"
              popoverTarget={REMOVAL_DIALOG}
              ref={(button) => button?.setAttribute('autofocus', '')}
            >
              {t('ui.no')}
            </Button>
          </div>
        </div>
      </Dialog>
    </div>
  );
}

export default island(CartEditor, {
  name: 'cart/CartEditor',
  texts: ['cart.remove.title', 'cart.remove.question', 'ui.yes', 'ui.no', 'ui.close'],
});
