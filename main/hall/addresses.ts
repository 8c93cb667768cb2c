import { networkInterfaces } from 'node:os';
import { isLocal } from '../../engine/floor/hall/link';

/** This laptop's addresses on local networks. `FLOORJUDGE_HALL_ADDRESS` names one in their place. */
export function localAddresses(): { address: string; network: string }[] {
  const { FLOORJUDGE_HALL_ADDRESS: chosen } = process.env;
  if (chosen) return [{ address: chosen, network: 'This laptop' }];
  return Object.entries(networkInterfaces()).flatMap(([network, all = []]) =>
    all.flatMap(({ family, internal, address }) =>
      family === 'IPv4' && !internal && isLocal(address) ? { address, network } : [],
    ),
  );
}
