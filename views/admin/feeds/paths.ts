export const FEEDS_PATH = '/admin/feeds';
export const CATEGORIES_PATH = `${FEEDS_PATH}/categories`;
export const CARRIERS_PATH = `${FEEDS_PATH}/carriers`;

export function omissionsPath(feedName: string): string {
  return `${FEEDS_PATH}/${feedName}/omitted`;
}
