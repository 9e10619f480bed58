import type { ImportKind } from '../imports';

export const statementImport: ImportKind = () => undefined;
