export { jobsWatchJob } from './alert-failures';
export { createShop, holdsShop } from './create-shop';
export { clockRewindJob } from './rewind-moments';
export { saveSettings } from './save-settings';
export { type SetupStep, listSetupSteps } from './today/setup';
export { listTasks } from './today/tasks';
