import { type ReactElement, useEffect, useId, useRef } from 'react';
import { type FavoriteCategory, LONGEST_CATEGORY_NAME } from '../../src/common/favorites';
import { Button } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { keepPointingAt } from '../core/point-at';
import { showToast } from '../core/toasts';
import { useFormCall } from '../core/use-form-call';

export interface CategoryQuestion {
  heart: HTMLElement;
  productId: number;
  categories: FavoriteCategory[];
}

/** The product is a favourite already, so closing this leaves it in no category. */
export function CategoryChoice(props: CategoryQuestion & { onClose: () => void }): ReactElement {
  const { t } = useLocale();
  const dialog = useRef<HTMLDialogElement>(null);
  const path = `/api/favorite/product/${props.productId}`;
  const { state, busy, onSubmit } = useFormCall({
    path,
    onDone() {
      dialog.current?.hidePopover();
      showToast(t('favorites.choose.saved'));
    },
  });
  useEffect(() => {
    const popover = dialog.current;
    if (!popover) return;
    const listeners = new AbortController();
    popover.showPopover();
    keepPointingAt(popover, props.heart, listeners.signal);
    popover.querySelector<HTMLElement>('.chip')?.focus({ preventScroll: true });
    return () => listeners.abort();
  }, [props.heart]);

  return (
    <Dialog
      id={useId()}
      ref={dialog}
      className="category-choice anchored"
      title={t('favorites.choose.title')}
      onToggle={(event) => event.newState === 'closed' && props.onClose()}
    >
      <div className="stack">
        <form className="row" onSubmit={onSubmit}>
          {['', ...props.categories.map(({ name }) => name)].map((name) => (
            <button key={name} className="chip" name="category_name" value={name}>
              {name || t('favorites.choose.none')}
            </button>
          ))}
        </form>
        <Form action={path} state={state} onSubmit={onSubmit}>
          <TextField
            name="category_name"
            label={t('favorites.choose.new')}
            maxLength={LONGEST_CATEGORY_NAME}
          />
          <Button look="primary" busy={busy}>
            {t('favorites.choose.save')}
          </Button>
        </Form>
      </div>
    </Dialog>
  );
}
