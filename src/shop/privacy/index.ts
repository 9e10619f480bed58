export { eraseAccount, findErasureObstacle } from './erase-account';
export { exportAccount } from './export-account';
