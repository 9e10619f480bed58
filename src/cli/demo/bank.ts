import type { DemoStep } from './demo';

export const addBankLines: DemoStep = async () => {};
