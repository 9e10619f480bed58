import type { ReactElement } from 'react';
import { Button } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { useLocale } from '../../src/ui/locale';

export const REMOVAL_DIALOG = 'remove-line';

export interface AskedLine {
  id: string;
  name: string;
  /** What its quantity field holds. */
  typed: string;
  /** It is sold by measure or in multiples. */
  hasStep: boolean;
}

interface RemovalDialogProps {
  line: AskedLine | undefined;
  onAnswer: (quantity: 0 | 1) => void;
}

/** Asks about a line whose quantity is zero or no whole number. Closing it means no. */
export function RemovalDialog({ line, onAnswer }: RemovalDialogProps): ReactElement {
  const { t } = useLocale();
  const { name = '', typed = '', hasStep } = line ?? {};
  return (
    <Dialog
      id={REMOVAL_DIALOG}
      className="needs-js"
      title={t('cart.remove.title')}
      onToggle={(event) => event.newState === 'closed' && onAnswer(1)}
    >
      <div className="stack">
        {Number(typed.replace(',', '.')) !== 0 && (
          <p>{t(hasStep ? 'cart.remove.notNumber' : 'cart.remove.notWhole', { typed })}</p>
        )}
        <p>{t('cart.remove.question', { name })}</p>
        <div className="row">
          <Button
            type="button"
            look="primary"
            popoverTarget={REMOVAL_DIALOG}
            onClick={() => onAnswer(0)}
          >
            {t('ui.yes')}
          </Button>
          <Button
            type="button"
            popoverTarget={REMOVAL_DIALOG}
            ref={(button) => button?.setAttribute('autofocus', '')}
          >
            {t(hasStep ? 'cart.remove.keepLeast' : 'cart.remove.keepOne')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
