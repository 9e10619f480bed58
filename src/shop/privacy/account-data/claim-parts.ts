import { type Register, anonymiseCases, listCases } from '../../claims';
import { type DataPart, orderIdsOf } from './part';

function registerPart(register: Register): DataPart {
  return {
    name: register,
    tables: [],
    read: (shop, person) => listCases(shop, register, orderIdsOf(person)),
    erase: (shop, person) => anonymiseCases(shop, register, orderIdsOf(person)),
  };
}

export const claimParts: DataPart[] = [registerPart('claims'), registerPart('withdrawals')];
