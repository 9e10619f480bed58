import type { ReactElement, ReactNode } from 'react';

export interface Fact {
  label: string;
  value: ReactNode;
  isTotal?: boolean;
}

/** Labels with their values at the right, such as totals. A falsy entry is left out. */
export function Facts({
  facts,
}: {
  facts: (Fact | false | '' | null | undefined)[];
}): ReactElement {
  return (
    <dl className="facts">
      {facts.map(
        (fact, index) =>
          fact && (
            <div key={index} className={fact.isTotal ? 'total' : undefined}>
              <dt>{fact.label}</dt>
              <dd>{fact.value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
