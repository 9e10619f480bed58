import type { DemoStep } from './demo';

export const addFeedCategories: DemoStep = async () => {};
