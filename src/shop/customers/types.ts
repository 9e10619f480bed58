import type { Role } from '../../common/roles';

/** Who is signed in. */
export interface Account {
  id: number;
  email: string;
  firstName: string;
  lastName: string;
  roles: Role[];
}
