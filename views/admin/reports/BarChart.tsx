import type { ReactElement } from 'react';

export interface Bar {
  name: string;
  value: number;
  /** Of the matching step of the period before. */
  before?: number;
}

interface BarChartProps {
  /** What a screen reader says. The figures themselves belong in a table near it. */
  label: string;
  bars: Bar[];
  format: (value: number) => string;
}

const SLOT = 10;
const HEIGHT = 100;

/** The period before is a dashed line, so that the two differ by more than their colour. */
export function BarChart({ label, bars, format }: BarChartProps): ReactElement {
  const values = bars.flatMap(({ value, before = 0 }) => [value, before]);
  const highest = Math.max(0, ...values);
  const lowest = Math.min(0, ...values);
  const yOf = (value: number): number =>
    Math.round(HEIGHT - ((value - lowest) / (highest - lowest || 1)) * HEIGHT);
  const line = bars.flatMap(({ before }, index) =>
    before === undefined ? [] : [0, SLOT].map((x) => `${index * SLOT + x},${yOf(before)}`),
  );
  const ends = bars.filter((_, index) => index === 0 || index === bars.length - 1);
  return (
    <div className="bar-chart">
      <small className="muted">{format(highest)}</small>
      <svg
        viewBox={`0 0 ${bars.length * SLOT} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
      >
        {bars.map(({ name, value }, index) => (
          <rect
            key={name}
            className={value < 0 ? 'below' : undefined}
            x={index * SLOT + 1}
            y={yOf(Math.max(value, 0))}
            width={SLOT - 2}
            height={Math.abs(yOf(value) - yOf(0))}
          >
            <title>{`${name}: ${format(value)}`}</title>
          </rect>
        ))}
        {bars.some(({ before }) => before) && <polyline points={line.join(' ')} />}
      </svg>
      <small className="row between muted">
        {ends.map(({ name }) => (
          <span key={name}>{name}</span>
        ))}
      </small>
    </div>
  );
}
