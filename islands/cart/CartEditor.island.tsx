import {
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
  type SyntheticEvent,
  useRef,
  useState,
} from 'react';
import { PATHS } from '../../src/common/paths';
import { UNTIL_NEXT_CLICK } from '../../src/common/toast-lives';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { leaveFor } from '../core/leave-for';
import { type AskedLine, REMOVAL_DIALOG, RemovalDialog } from './RemovalDialog';
import {
  callOf,
  codeField,
  isQuantityField,
  isUnfinished,
  lineOf,
  quantityIn,
} from './basket-fields';
import { slideGifts, unsavedFields } from './cart-page';
import { stepChanges } from './step-changes';

const TYPING_PAUSE_MS = 350;

/** A default that no quantity equals, so that the field counts as unsaved. */
const UNKNOWN = '?';

interface VoucherOutcome {
  code?: number;
  message?: string;
}

/** Sends step 1's form to the cart's calls, then swaps in the page as the server has it. */
function CartEditor({ children }: { children: ReactNode }): ReactElement {
  const { t, href } = useLocale();
  const root = useRef<HTMLDivElement>(null);
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [asked, setAsked] = useState<AskedLine>();
  const [wasPressed, setPressed] = useState(false);
  const [isUpdating, onUpdating] = useState(false);
  const isTyping = (): boolean => typing.current !== undefined;
  const [{ send, settled }] = useState(() =>
    stepChanges({ root: () => root.current, onUpdating, isTyping }),
  );

  async function sendQuantity(field: HTMLInputElement): Promise<boolean> {
    const [id, quantity] = [lineOf(field), quantityIn(field)];
    if (quantity === undefined) {
      setAsked({
        id,
        name: field.dataset.name ?? '',
        typed: field.value,
        hasStep: 'size' in field.dataset,
      });
      document.getElementById(REMOVAL_DIALOG)?.togglePopover(true);
      return false;
    }
    field.defaultValue = field.value;
    const answer = await send('/api/cart/update', { line: id, quantity });
    // The server may have either quantity now, so the field is unsaved whatever it holds.
    if (!answer) field.defaultValue = UNKNOWN;
    return answer !== undefined;
  }

  /** Says whether the server now has every quantity that the fields show. */
  async function saveQuantities(skippedId?: string): Promise<boolean> {
    clearTimeout(typing.current);
    typing.current = undefined;
    const fields = unsavedFields(root.current).filter(isQuantityField);
    const sending = fields.filter((field) => lineOf(field) !== skippedId).map(sendQuantity);
    return (await Promise.all(sending)).every(Boolean);
  }

  async function applyCode(field: HTMLInputElement): Promise<boolean> {
    const code = field.value.trim();
    const answer = code ? await send('/api/cart/voucher', { code }) : {};
    if (!answer) return false;
    const { code: outcome, message = t('cart.voucher.empty') } = answer as VoucherOutcome;
    if (outcome === 1) {
      // The field stays for the other kind of code, and Continue would send this one again.
      field.value = field.defaultValue = '';
      showToast(message);
      return true;
    }
    showToast(message, { tone: 'danger', life: UNTIL_NEXT_CLICK });
    document.getElementById('voucher-box')?.setAttribute('open', '');
    codeField()?.focus();
    return false;
  }

  async function proceed(): Promise<void> {
    const isSaved = await saveQuantities();
    // A quantity that was already on its way may fail meanwhile.
    await settled();
    if (!isSaved || unsavedFields(root.current).some(isQuantityField)) return;
    const field = codeField();
    if (field?.value.trim() && !(await applyCode(field))) return;
    await leaveFor(href(PATHS.cartShipping));
  }

  async function press(button: HTMLButtonElement): Promise<void> {
    if (button.name === 'proceed') return proceed();
    const [call, field] = [callOf(button), codeField()];
    // Enter in a field presses the form's first button, which has no name.
    const isApplying = button.name ? button.name === 'apply' : document.activeElement === field;
    void saveQuantities(button.name === 'remove' ? button.value : undefined);
    if (field && isApplying) await applyCode(field);
    if (call) {
      setPressed(true);
      const answer = await send(...call);
      if (answer && button.name === 'drop_voucher') showToast(t('cart.voucher.removed'));
    }
    await settled();
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const button = event.nativeEvent.submitter as HTMLButtonElement | null;
    if (!button || button.ariaBusy) return;
    button.ariaBusy = 'true';
    void press(button).finally(() => (button.ariaBusy = null));
  }

  function onInput(event: SyntheticEvent): void {
    const field = event.target as HTMLInputElement;
    if (!isQuantityField(field)) return;
    setPressed(false);
    clearTimeout(typing.current);
    // A field that holds no quantity yet is usually being typed into, so it is given longer.
    const isTyped = !field.dataset.size || 'inputType' in event.nativeEvent;
    const pause = isTyped && isUnfinished(field) ? 6 * TYPING_PAUSE_MS : TYPING_PAUSE_MS;
    // Typed back to what it was, it is still sent: an answer that came meanwhile was not shown.
    field.defaultValue = UNKNOWN;
    typing.current = setTimeout(() => void saveQuantities(), pause);
  }

  function onClick(event: SyntheticEvent): void {
    const slide = (event.target as Element).closest<HTMLElement>('[data-slide]')?.dataset.slide;
    if (slide) slideGifts(Number(slide));
  }

  function answerRemoval(quantity: 0 | 1): void {
    const field = unsavedFields(root.current).find((each) => lineOf(each) === asked?.id);
    setAsked(undefined);
    if (!field) return;
    if (quantity === 0) void send('/api/cart/update', { line: lineOf(field), quantity });
    else void sendQuantity(Object.assign(field, { value: field.dataset.least ?? '1' }));
  }

  return (
    <div
      ref={root}
      className="stack"
      data-updating={isUpdating || undefined}
      data-pressed={wasPressed || undefined}
      onInput={onInput}
      onSubmit={onSubmit}
      onClick={onClick}
    >
      {children}
      <RemovalDialog line={asked} onAnswer={answerRemoval} />
    </div>
  );
}

export default island(CartEditor, {
  name: 'cart/CartEditor',
  texts: ['cart.remove', 'cart.voucher.empty', 'cart.voucher.removed', 'ui.yes', 'ui.close'],
});
