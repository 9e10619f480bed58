import {
  type ComponentType,
  type MouseEvent,
  type ReactElement,
  useCallback,
  useEffect,
  useRef,
  useState,
} from 'react';
import { PICKUP_PATH, type PickerSetup, wordingOf } from '../../src/common/pickup';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import type { PickerDialogProps } from './PickerDialog';

/** A link to the plain page, which opens the picker in its place once scripts run. */
function PickupPicker(setup: PickerSetup): ReactElement {
  const { t, href } = useLocale();
  const field = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<{ Dialog: ComponentType<PickerDialogProps> }>();
  const [isLoading, setLoading] = useState(false);
  const plainPage = href(PICKUP_PATH);

  const open = useCallback(
    (event: Event | MouseEvent): void => {
      event.preventDefault();
      setLoading(true);
      void import('./PickerDialog')
        .then(
          ({ PickerDialog }) => setLoaded({ Dialog: PickerDialog }),
          () => location.assign(plainPage),
        )
        .finally(() => setLoading(false));
    },
    [plainPage],
  );

  // Going on without a point opens the picker.
  useEffect(() => {
    const form = setup.chosenId ? undefined : field.current?.form;
    form?.addEventListener('submit', open);
    return () => form?.removeEventListener('submit', open);
  }, [open, setup.chosenId]);

  /** The step's editor sends it like any other choice of the form, and shows the step anew. */
  function confirm(id: string): void {
    if (!field.current) return;
    field.current.value = id;
    field.current.dispatchEvent(new Event('input', { bubbles: true }));
  }

  return (
    <>
      <LinkButton
        id="pick-point"
        href={plainPage}
        data-scripted=""
        look={setup.chosenId ? 'secondary' : 'primary'}
        icon="map-pin"
        aria-busy={isLoading || undefined}
        onClick={open}
      >
        {t(`${wordingOf(setup.company)}.${setup.chosenId ? 'change' : 'choose'}`)}
      </LinkButton>
      <input ref={field} type="hidden" name="package_location" disabled />
      {loaded && (
        <loaded.Dialog setup={setup} onConfirm={confirm} onClose={() => setLoaded(undefined)} />
      )}
    </>
  );
}

export default island(PickupPicker, {
  name: 'shipping/PickupPicker',
  wake: 'idle',
  texts: ['shipping.pickup', 'ui.close'],
});
