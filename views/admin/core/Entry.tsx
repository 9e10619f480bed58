import type { ReactElement, ReactNode } from 'react';

/** A row with a name and a note at the left, and a figure or a control at the right. */
export function Entry(props: {
  name: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <li>
      <div>
        {props.name}
        {props.note && <small className="muted">{props.note}</small>}
      </div>
      {props.children}
    </li>
  );
}
