import type { DataPart } from './part';

export const watchdogParts: DataPart[] = [];
