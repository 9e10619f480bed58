/** Column kinds that every migration uses. Released migrations depend on them: never change one. */
import type { Knex } from 'knex';

type Table = Knex.CreateTableBuilder;

/** Milliseconds since 1970. */
export function moment(table: Table, name: string): Knex.ColumnBuilder {
  return table.bigInteger(name);
}

/** Minor units, VAT included unless the name says otherwise. */
export function money(table: Table, name: string): Knex.ColumnBuilder {
  return table.bigInteger(name);
}

export function flag(table: Table, name: string, initially = false): Knex.ColumnBuilder {
  return table.boolean(name).notNullable().defaultTo(initially);
}

/** Text that is empty, never null, when there is none. */
export function words(table: Table, name: string): Knex.ColumnBuilder {
  return table.text(name).notNullable().defaultTo('');
}

export function tally(table: Table, name: string): Knex.ColumnBuilder {
  return table.integer(name).notNullable().defaultTo(0);
}

export function link(table: Table, name: string, target: string): Knex.ReferencingColumnBuilder {
  return table.integer(name).references('id').inTable(target);
}

/** A row that is a part of another one, and is deleted with it. */
export function partOf(table: Table, name: string, target: string): void {
  table.integer(name).notNullable().references('id').inTable(target).onDelete('CASCADE');
}
