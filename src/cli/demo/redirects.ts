import type { DemoStep } from './demo';

export const addRedirects: DemoStep = async () => {};
