import type { ReactElement, ReactNode } from 'react';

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
}

/** On a phone each row becomes a card, with the column titles beside the values. */
export function Table<Row>({ caption, columns, rows }: TableProps<Row>): ReactElement {
  const classOf = (column: Column<Row>): string | undefined =>
    column.isNumeric ? 'numeric' : undefined;
  return (
    <table className="table">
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
