export { createShop, holdsShop } from './create-shop';
export { upkeepJobs } from './jobs';
export { saveSettings } from './save-settings';
export { type SetupStep, listSetupSteps } from './today/setup';
export { listTasks } from './today/tasks';
