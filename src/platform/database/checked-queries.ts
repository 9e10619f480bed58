// Knex answers `any` to an alias, a join or a misspelt column. These signatures replace its own, so
// that a query knows the columns of its tables, as `name` and as `alias.name`, and takes no other.
import type { Knex } from 'knex';
import type { RowOf } from './tables';

type Qualified<Row, Alias extends string> = Row & {
  [Name in keyof Row & string as `${Alias}.${Name}`]: Row[Name];
} & Record<`${Alias}.*`, Row>;

/** Not `unknown`, which Knex would turn into `any`. */
type UndeclaredRow = Record<string, string | number | boolean | object | null>;

/** The columns that a query may name. A table that is not declared has any, of unknown types. */
type Scope<Source> = 0 extends 1 & Source ? UndeclaredRow : Knex.ResolveTableType<Source>;

type Column<Source> = keyof Scope<Source> & string;

/** Raw SQL and subqueries may be selected, but add nothing to the type of the row. */
type Selectable<Source> =
  | Column<Source>
  | `${Column<Source>} as ${string}`
  | '*'
  | number
  | Knex.Raw
  | Knex.QueryBuilder
  | Record<string, Knex.Raw | Knex.QueryBuilder>;

/** After a list, Knex ignores any other argument. */
type Selections<Source> = Selectable<Source>[] | [readonly Selectable<Source>[]];

type Flat<Item> = Item extends readonly (infer Each)[] ? Each : Item;

type NameOf<Selection> = Selection extends `${string}*`
  ? never
  : Selection extends `${string} as ${infer Alias}`
    ? Alias
    : Selection extends `${string}.${infer Name}`
      ? Name
      : Selection;

type ColumnOf<Selection> = Selection extends `${infer Name} as ${string}` ? Name : Selection;

type Cell<Source, Name> = Scope<Source>[Name & Column<Source>];

type Starred<Source, Selection> = [Selection] extends [never] ? unknown : Cell<Source, Selection>;

type Selected<Source, Selection> = {
  [Each in Extract<Selection, string> as NameOf<Each>]: Cell<Source, ColumnOf<Each>>;
} & Starred<Source, Extract<Selection, `${string}.*`>> &
  ('*' extends Selection ? Scope<Source> : unknown);

type RowIn<Rows> = 0 extends 1 & Flat<Rows> ? UndeclaredRow : Flat<Rows>;

/** Columns go unchecked only where the caller states the type of the result. */
type Unchecked<Stated> = [Stated] extends [never] ? [never] : unknown[];

/** The columns of `orders`, `orders as o` or `orders o`. `Missing` is null in a left join. */
type ColumnsOf<
  Target,
  Missing,
  Alias extends string = Target & string,
> = Target extends Knex.TableNames
  ? Qualified<{ [Name in keyof RowOf<Target>]: RowOf<Target>[Name] | Missing }, Alias>
  : Target extends `${infer Name} ${infer Rest}`
    ? ColumnsOf<Name, Missing, Rest extends `as ${infer Short}` ? Short : Rest>
    : unknown;

/** As in SQL, a name that both sides have needs its alias. */
type Unambiguous<Left, Right> = Omit<Left, keyof Right> & Omit<Right, keyof Left>;

type Joined<Source, Target, Missing = never> = 0 extends 1 & Source
  ? Source
  : Unambiguous<Scope<Source>, ColumnsOf<Target, Missing>>;

type JoinedRaw<Source, Sql> = Sql extends `${infer Kind}join ${infer Target} on ${string}`
  ? Joined<Source, Target, Kind extends 'left ' ? null : never>
  : Source;

type NotNull<Source, Name> = Record<Name & Column<Source>, NonNullable<Cell<Source, Name>>>;

type Present<Source, Name> = Source &
  (Source extends Knex.CompositeTableType<unknown>
    ? { base: NotNull<Source, Name> }
    : NotNull<Source, Name>);

type JoinCondition = [Knex.JoinCallback | Record<string, string | Knex.Raw>] | [string, string];

declare module 'knex' {
  interface Knex {
    <Name extends Knex.TableNames, Alias extends string>(
      table: `${Name} as ${Alias}`,
    ): Knex.QueryBuilder<Qualified<RowOf<Name>, Alias>, RowOf<Name>[]>;
  }

  // eslint-disable-next-line @typescript-eslint/no-namespace -- Knex keeps its builder in one.
  namespace Knex {
    interface QueryBuilder<TRecord, TResult> {
      select(): QueryBuilder<TRecord, RowIn<Awaited<this>>[]>;
      select<const Columns extends Selections<TRecord>>(
        ...columns: Columns
      ): QueryBuilder<TRecord, Selected<TRecord, Flat<Columns[number]>>[]>;
      select<Stated = never>(...columns: Unchecked<Stated>): QueryBuilder<TRecord, NoInfer<Stated>>;

      first(): QueryBuilder<TRecord, RowIn<Awaited<this>> | undefined>;
      first<const Columns extends Selections<TRecord>>(
        ...columns: Columns
      ): QueryBuilder<TRecord, Selected<TRecord, Flat<Columns[number]>> | undefined>;
      first<Stated = never>(...columns: Unchecked<Stated>): QueryBuilder<TRecord, NoInfer<Stated>>;

      returning<const Columns extends Selections<TRecord>>(
        ...columns: Columns
      ): QueryBuilder<TRecord, Selected<TRecord, Flat<Columns[number]>>[]>;
      returning<Stated = never>(
        ...columns: Unchecked<Stated>
      ): QueryBuilder<TRecord, NoInfer<Stated>>;

      pluck<Name extends Column<TRecord>>(
        column: Name,
      ): QueryBuilder<TRecord, Cell<TRecord, Name>[]>;
      pluck<Stated = never>(...column: Unchecked<Stated>): QueryBuilder<TRecord, NoInfer<Stated>>;

      join<Target extends TableDescriptor>(
        table: Target,
        ...on: JoinCondition
      ): QueryBuilder<Joined<TRecord, Target>, TResult>;
      leftJoin<Target extends TableDescriptor>(
        table: Target,
        ...on: JoinCondition
      ): QueryBuilder<Joined<TRecord, Target, null>, TResult>;
      joinRaw<Sql extends string>(
        sql: Sql,
        bindings?: Value | readonly Value[] | ValueDict,
      ): QueryBuilder<JoinedRaw<TRecord, Sql>, TResult>;

      whereNotNull<Name extends string>(
        column: Name,
      ): QueryBuilder<Present<TRecord, Name>, TResult>;

      union(others: QueryBuilder | (QueryBuilder | Raw)[], wrap?: boolean): this;
      unionAll(others: QueryBuilder | (QueryBuilder | Raw)[], wrap?: boolean): this;
    }
  }
}
