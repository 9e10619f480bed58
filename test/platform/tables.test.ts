import ts from 'typescript';
import { useShop } from '../support/shop';

const SAMPLE = 'test/platform/checked-queries.sample.ts';
/** Knex's own, and the search indexes, which differ by database and are read with written SQL. */
const UNDECLARED = /^migrations|^search_index|_trigrams/;

const KINDS = {
  number: /int|float|real|double|numeric/,
  string: /char|text/,
  boolean: /boolean/,
  json: /json/,
  bytes: /blob|bytea/,
};

const SQLITE_COLUMNS = `
  select t.name as table_name, c.name, lower(c.type) as type, not c."notnull" and not c.pk as nullable,
    c.dflt_value is not null or (c.name = 'id' and t.sql like '%autoincrement%') as defaulted
  from sqlite_master t, pragma_table_info(t.name) c
  where t.type = 'table' and t.name not like 'sqlite%'`;
const POSTGRES_COLUMNS = `
  select table_name, column_name as name, data_type as type, is_nullable = 'YES' as nullable,
    column_default is not null as defaulted
  from information_schema.columns where table_schema = current_schema()`;

const shop = useShop();
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const program = ts.createProgram(
  [
    ...ts.sys.readDirectory('src', ['.ts'], [], ['**/tables.ts']),
    'src/platform/database/checked-queries.ts',
    SAMPLE,
  ],
  ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
);
const checker = program.getTypeChecker();

function membersOf(type: ts.Type): ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

function kindOf(type: ts.Type): string {
  if (type.flags & ts.TypeFlags.NumberLike) return 'number';
  if (type.flags & ts.TypeFlags.StringLike) return 'string';
  if (type.flags & ts.TypeFlags.BooleanLike) return 'boolean';
  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return 'unchecked';
  return type.symbol?.name === 'Buffer' ? 'bytes' : 'json';
}

function declaredColumns(): string[] {
  const file = program.getSourceFile('src/platform/tables.ts')!;
  const block = file.statements.find(ts.isModuleDeclaration)!.body as ts.ModuleBlock;
  const tables = checker.getTypeAtLocation(block.statements.find(ts.isInterfaceDeclaration)!.name);
  return tables.getProperties().flatMap((table) => {
    const [row, insert] = ['base', 'insert'].map((side) =>
      checker.getTypeOfSymbol(checker.getTypeOfSymbol(table).getProperty(side)!),
    );
    return row.getProperties().map((column) => {
      const type = checker.getTypeOfSymbol(column);
      const kinds = new Set(membersOf(type.getNonNullableType()).map(kindOf));
      const isNullable = membersOf(type).some((member) => member.flags & ts.TypeFlags.Null);
      const isOptional = Boolean(insert.getProperty(column.name)!.flags & ts.SymbolFlags.Optional);
      return `${table.name}.${column.name} ${[...kinds]} ${needOf(isNullable, isOptional)}`;
    });
  });
}

function needOf(isNullable: boolean, hasDefault: boolean): string {
  if (isNullable) return 'nullable';
  return hasDefault ? 'defaulted' : 'required';
}

async function migratedColumns(): Promise<string[]> {
  const { db } = shop;
  const columns = process.env.TEST_DATABASE_URL
    ? (await db.raw(POSTGRES_COLUMNS)).rows
    : await db.raw(SQLITE_COLUMNS);
  return columns
    .filter((column) => !UNDECLARED.test(column.table_name))
    .map(({ table_name, name, type, nullable, defaulted }) => {
      const kind = Object.keys(KINDS).find((each) => KINDS[each].test(type));
      return `${table_name}.${name} ${kind} ${needOf(nullable, defaulted)}`;
    });
}

test('the declared tables have the columns, kinds, nulls and defaults of the migrated ones', async () => {
  expect(declaredColumns().sort()).toEqual((await migratedColumns()).sort());
});

test('a query with a misspelt column or a wrong value does not compile', () => {
  const faults = program.getSemanticDiagnostics(program.getSourceFile(SAMPLE));
  expect(faults.map((fault) => ts.flattenDiagnosticMessageText(fault.messageText, ' '))).toEqual(
    [],
  );
});
