export const REDIRECTS_PATH = '/admin/redirects';
export const MOVE_CHECK_PATH = `${REDIRECTS_PATH}/check`;
