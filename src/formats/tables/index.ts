export { CSV_START, type Cell, type Sheet, sheetsOf, writeCsvRows } from './csv';
export { type DayOrder, columnDayParser, parseDay } from './days';
export {
  type ExportedColumns,
  type ExportedTable,
  exportedTable,
  momentCell,
  writeCsvTable,
} from './exported-table';
export { escapeListValue, splitEscaped, splitList } from './lists';
export {
  parseAmount,
  parseCount,
  parseDecimal,
  parseGrams,
  parseNumber,
  parsePercent,
  within,
} from './numbers';
export { type RedirectField, openRedirectTable } from './redirect-table';
export {
  type ColumnMap,
  type FieldOf,
  type Table,
  bySynonyms,
  headerKey,
  openTable,
  requireColumns,
} from './table';
export { MOST_WORKBOOK_ROWS, WORKBOOK_TYPE, writeWorkbook } from './write-workbook';
