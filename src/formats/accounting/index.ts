export type {
  AccountingDocument,
  DocumentLine,
  DocumentRate,
  Party,
  PaymentKind,
  Place,
} from './document';
export { writeIsdoc } from './isdoc';
export { type PohodaEntry, type PohodaRate, writePohoda } from './pohoda';
export { peppolRouteOf, writeUbl } from './ubl';
export { type ZipEntry, writeZip } from './zip';
