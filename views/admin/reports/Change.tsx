import type { ReactElement } from 'react';
import { percentOf } from '../../../src/common/reports';
import { Badge } from '../../../src/ui/Badge';
import { useFormats } from './wording';

interface ChangeProps {
  now: number;
  before: number;
  isLessBetter?: boolean;
}

/** Nothing where the period before has nothing to grow from. */
export function Change({ now, before, isLessBetter = false }: ChangeProps): ReactElement | null {
  const { percent } = useFormats();
  const change = percentOf(now - before, before);
  if (change === null) return null;
  if (change === 0) return <Badge>{percent(0)}</Badge>;
  const isRise = change > 0;
  return (
    <Badge tone={isRise === isLessBetter ? 'danger' : 'success'}>
      {(isRise ? '+' : '−') + percent(Math.abs(change))}
    </Badge>
  );
}
