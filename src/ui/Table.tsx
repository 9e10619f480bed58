import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes';

export interface Column<Row> {
  title: string;
  /** Shown in place of the title, such as a link that sorts. */
  heading?: ReactNode;
  cell: (row: Row) => ReactNode;
  isNumeric?: boolean;
}

interface TableProps<Row> {
  caption: string;
  columns: Column<Row>[];
  rows: Row[];
  /** A class that arranges a phone's card of five cells, named `a` to `e`, without the titles. */
  card?: string;
}

/** On a phone each row becomes a card, with the column titles beside the values. */
export function Table<Row>({ caption, columns, rows, card }: TableProps<Row>): ReactElement {
  const classOf = (column: Column<Row>): string | undefined =>
    column.isNumeric ? 'numeric' : undefined;
  return (
    <table className={classes('table', card && 'arranged', card)}>
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.title} scope="col" className={classOf(column)}>
              {column.heading ?? column.title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column.title} data-title={column.title} className={classOf(column)}>
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
