import type { DataPart } from './part';

export const streamParts: DataPart[] = [];
