import type { ReactElement } from 'react';

interface AttributeTicksProps {
  /** Of the form's field. */
  name: string;
  label: string;
  values: { id: number; name: string }[];
  chosen: number[];
}

/** One attribute's values, folded under a line that names the ticked ones. */
export function AttributeTicks({ name, label, values, chosen }: AttributeTicksProps): ReactElement {
  const ticked = values.filter(({ id }) => chosen.includes(id));
  return (
    <details className="translation">
      <summary>
        {label} <span className="muted">{ticked.map((value) => value.name).join(', ')}</span>
      </summary>
      <div className="row" role="group" aria-label={label}>
        {values.map((value) => (
          <label key={value.id} className="check">
            <input
              type="checkbox"
              name={name}
              value={value.id}
              defaultChecked={ticked.includes(value)}
            />
            <span>{value.name}</span>
          </label>
        ))}
      </div>
    </details>
  );
}
