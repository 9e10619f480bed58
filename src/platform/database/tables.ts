import type { Knex } from 'knex';

/** JSON is read as its type, and written with `JSON.stringify`. */
type Written<Value> = Value extends Uint8Array ? Value : Value extends object ? string : Value;

type Cells<Row> = { [Column in keyof Row]: Written<Row[Column]> | Knex.Raw | Knex.QueryBuilder };

type Nullable<Row> = {
  [Column in keyof Row]: null extends Row[Column] ? Column : never;
}[keyof Row];

/** An entry of Knex's `Tables`. An insert may leave out nullable and `Defaulted` columns. */
export type Table<Row, Defaulted extends keyof Row = never> = Knex.CompositeTableType<
  Row,
  Partial<Cells<Row>> & Omit<Cells<Row>, Defaulted | Nullable<Row>>,
  Partial<Cells<Row>>
>;

export type RowOf<Name extends Knex.TableNames> = Knex.TableType<Name>['base'];

export type NewRow<Name extends Knex.TableNames> = Knex.TableType<Name>['insert'];

/** A query of one table that its caller narrows further. */
export type Query<Name extends Knex.TableNames> = Knex.QueryBuilder<
  Knex.TableType<Name>,
  RowOf<Name>[]
>;
