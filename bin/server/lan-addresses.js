import { networkInterfaces } from 'node:os';

const CONTAINER_OR_VPN =
  /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|tailscale|wg|zt)/i;
const PRIVATE_RANGE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/** This computer's addresses, starting with the one that a phone on the same wifi most likely reaches. */
export function lanAddresses(interfaces = networkInterfaces()) {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          address,
          penalty: (CONTAINER_OR_VPN.test(name) ? 2 : 0) + (PRIVATE_RANGE.test(address) ? 0 : 1),
        })),
    )
    .sort((a, b) => a.penalty - b.penalty)
    .map(({ address }) => address);
}
