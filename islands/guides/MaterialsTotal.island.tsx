import { type ReactElement, type ReactNode, type SyntheticEvent, useState } from 'react';
import { type Minor, sum } from '../../src/common/money';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';

interface MaterialsTotalProps {
  /** Of every line that can be ticked. They all are at first. */
  amounts: Minor[];
  /** The list, whose checkboxes have a `data-amount`. */
  children: ReactNode;
}

function MaterialsTotal({ amounts, children }: MaterialsTotalProps): ReactElement {
  const { t, money } = useLocale();
  const [ticked, setTicked] = useState(amounts);

  function onInput(event: SyntheticEvent): void {
    const boxes = event.currentTarget.querySelectorAll<HTMLElement>('[data-amount]:checked');
    setTicked([...boxes].map((box) => Number(box.dataset.amount)));
  }

  return (
    <div className="stack" onInput={onInput}>
      {children}
      <p className="row between needs-js" aria-live="polite">
        {t('guides.materials.total')}
        <strong>{money(sum(ticked))}</strong>
      </p>
      <Button look="primary" icon="shopping-bag" disabled={ticked.length === 0}>
        {t('guides.materials.add')}
      </Button>
    </div>
  );
}

export default island(MaterialsTotal, {
  name: 'guides/MaterialsTotal',
  texts: ['guides.materials.total', 'guides.materials.add'],
});
